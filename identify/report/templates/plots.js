// Draws each figure of `drawing/interactive.py` when it is first shown, and again when the reader
// chooses other panels or the page's width calls for other columns.
const MIN_CHART_WIDTH = 290;
const MARGIN = {l: 60, r: 10, t: 28, b: 42};
const drawnAs = new WeakMap();

function unpacked({origin, steps, step, count}) {
  if (count) return Array.from({length: count}, (_, index) => origin + index * step);
  const bytes = Uint8Array.from(atob(steps), (letter) => letter.charCodeAt(0));
  return Array.from(new Float32Array(bytes.buffer), (x) => Number.isFinite(x) ? origin + x : null);
}

function chart(figure, panels, columns) {
  const rows = Math.ceil(panels.length / columns);
  const titled = panels.some((panel) => panel.title);
  const layout = {
    height: MARGIN.t + MARGIN.b + rows * figure.row_height,
    margin: {...MARGIN, t: titled ? 2 * MARGIN.t : MARGIN.t},
    font: {family: "system-ui, sans-serif", size: 11},
    legend: {orientation: "h", x: 0, y: 1, yanchor: "bottom", tracegroupgap: 0},
    showlegend: true,
    grid: {rows, columns, pattern: "independent", xgap: 0.09 * columns, ygap: figure.stacked ? 0.12 : 0.28},
    annotations: [],
  };
  if (titled) layout.legend.y += 22 / (rows * figure.row_height);
  const data = [], named = new Set();
  panels.forEach((panel, index) => {
    const [x, y] = ["x", "y"].map((axis) => index ? axis + (index + 1) : axis);
    const xaxis = layout[x.replace("x", "xaxis")] = panel.xaxis;
    const yaxis = layout[y.replace("y", "yaxis")] = panel.yaxis;
    if (figure.stacked && index) xaxis.matches = "x";
    if (figure.stacked && index < rows - 1) Object.assign(xaxis, {title: {}, showticklabels: false});
    if (panel.true_shape) yaxis.scaleanchor = x;
    if (panel.title) {
      const place = {xref: `${x} domain`, yref: `${y} domain`, x: 0, y: 1, xanchor: "left", yanchor: "bottom"};
      layout.annotations.push({text: `<b>${panel.title}</b>`, showarrow: false, ...place});
    }
    for (const trace of panel.traces) {
      const showlegend = trace.showlegend && !named.has(trace.name);
      if (showlegend) named.add(trace.name);
      data.push({...trace, x: unpacked(trace.x), y: unpacked(trace.y), xaxis: x, yaxis: y, showlegend});
    }
  });
  return {data, layout};
}

// Starting Plotly takes longer than showing the rest of the page, so it waits for the first plot.
function startPlotly() {
  const script = document.createElement("script");
  script.textContent = document.getElementById("plotly").textContent;
  document.head.append(script);
}

function draw(plot) {
  const boxes = [...plot.parentElement.querySelectorAll(".signals input")];
  const hidden = boxes.filter((box) => !box.checked).map((box) => Number(box.value));
  const fitting = Math.max(1, Math.floor(plot.clientWidth / MIN_CHART_WIDTH));
  const state = `${fitting} ${hidden}`;
  if (drawnAs.get(plot) === state) {
    // The window may have been resized while the plot was folded away.
    const svg = plot.querySelector(".main-svg");
    if (svg && Math.abs(svg.clientWidth - plot.clientWidth) > 1) Plotly.Plots.resize(plot);
    return;
  }
  drawnAs.set(plot, state);
  const figure = JSON.parse(plot.nextElementSibling.textContent);
  const panels = figure.panels.filter((_, index) => !hidden.includes(index));
  globalThis.Plotly?.purge(plot);
  plot.style.height = "0";
  if (!panels.length) return;
  if (!globalThis.Plotly) startPlotly();
  const {data, layout} = chart(figure, panels, Math.min(figure.columns, fitting));
  plot.style.height = `${layout.height}px`;
  Plotly.newPlot(plot, data, layout, {responsive: true, displaylogo: false, showSendToCloud: false});
}

function drawPlots() {
  for (const plot of document.querySelectorAll(".plot")) {
    if (!plot.closest("details:not([open]), [hidden]")) draw(plot);
  }
}

document.addEventListener("change", ({target}) => {
  if (target.matches(".choice select")) {
    const figures = target.closest(".choice").querySelectorAll("figure");
    figures.forEach((figure, index) => { figure.hidden = index !== target.selectedIndex; });
  }
  drawPlots();
});
document.addEventListener("toggle", drawPlots, true);
addEventListener("resize", drawPlots);
addEventListener("beforeprint", drawPlots);
drawPlots();
