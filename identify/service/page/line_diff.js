// The lines of each of two texts that are not in their longest common subsequence.
export function ownLines(a, b) {
  // shared[i][j] is that subsequence's length for the lines from a[i] and b[j] on.
  const shared = Array.from({length: a.length + 1}, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      shared[i][j] = a[i] === b[j] ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);
    }
  }
  const [ofA, ofB] = [[], []];
  let [i, j] = [0, 0];
  while (i < a.length && j < b.length) {
    if (a[i] === b[j]) [i, j] = [i + 1, j + 1];
    else if (shared[i + 1][j] >= shared[i][j + 1]) ofA.push(a[i++]);
    else ofB.push(b[j++]);
  }
  return [[...ofA, ...a.slice(i)], [...ofB, ...b.slice(j)]];
}
