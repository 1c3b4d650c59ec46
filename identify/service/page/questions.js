// Asks for what a draft leaves open, and writes the answers into its text.
import {element} from "./dom.js";
import {field} from "./options.js";
import {has, say} from "./words.js";

export const UNFILLED = "FILL_IN";
const OPEN = new RegExp(`(\\w+): *${UNFILLED}`, "g");
// A draft suggests these in comments.
const SUGGESTED = /^ +# (cg_to_front_axle|cg_height|steering_ratio): /;
const PLAIN = /^\w[\w./^ -]*$/;

// Each question has its line, a title, a hint, and how an answer changes that line.
function questionsOf(text) {
  let run;
  return text.split("\n").flatMap((line, index) => {
    const [, suggested] = line.match(SUGGESTED) ?? [];
    if (suggested) {
      const write = (_, answer) => `${line.split("#")[0]}${suggested}: ${answer}`;
      return [{index, key: suggested, isOptional: true, write}];
    }
    if (line.startsWith("name: ") && text.match(OPEN)) {
      return [{index, key: "name", isOptional: true, write: (_, answer) => `name: ${answer}`}];
    }
    const [code, hint] = line.split(/(?:^| )# (.*)/);
    run = code.match(/^ *- \{?name: ([^,}]+)/)?.[1].trim() ?? run;
    const channel = code.match(/^ *(\w+): *\{/)?.[1];
    const owner = [run, channel].filter(Boolean).join(", ");
    const open = [...code.matchAll(OPEN)].map(([entry, key]) => {
      const write = (now, answer) => now.replace(entry, () => `${key}: ${answer}`);
      return {index, key, hint, owner, write};
    });
    // A column that is yet to be chosen may state no unit.
    if (code.includes(`{column: ${UNFILLED}}`)) {
      const write = (now, answer) => now.replace("{", () => `{unit: ${answer}, `);
      open.push({index, key: "unit", hint: say("unit_if_none"), owner, isOptional: true, write});
    }
    return open;
  });
}

const titleOf = ({key, owner}) => {
  const title = has(`ask_${key}`) ? say(`ask_${key}`) : key;
  return owner ? `${owner}: ${title}` : title;
};

function answersIn(box) {
  return new Map([...box.querySelectorAll("input")].map((input) => [input.name, input.value.trim()]));
}

// Shows the text's questions in `box`. Answers that have been typed stay.
export function ask(box, text) {
  const typed = answersIn(box);
  const fields = questionsOf(text).map((question) => {
    const {key, hint = "", isOptional} = question;
    const name = titleOf(question);
    const input = element("input", {name, required: !isOptional, value: typed.get(name) ?? ""});
    if (key === "column") input.setAttribute("list", "columns");
    return field(name, input, has(`ask_${key}_help`) ? say(`ask_${key}_help`) : hint);
  });
  box.replaceChildren(...fields);
}

export function withAnswers(box, text) {
  const [lines, typed] = [text.split("\n"), answersIn(box)];
  for (const question of questionsOf(text)) {
    const answer = typed.get(titleOf(question));
    const quoted = PLAIN.test(answer) ? answer : JSON.stringify(answer);
    if (answer) lines[question.index] = question.write(lines[question.index], quoted);
  }
  return lines.join("\n");
}
