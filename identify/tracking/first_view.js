// Sets what MLflow's front end finds in the browser's storage. A user's later choices are kept.
function setFirstView({experiment, columns}) {
  const DEFAULTS = {
    // Otherwise the menus are those for language models, and their assistant's panel opens.
    "mlflow.workflowType_v1": "machine_learning",
    "mlflow.assistant.fab.autoOpenedOnFirstLoad_v1": true,
  };
  const FIRST_COLUMN_PX = 230;
  const RUNS_TABLE = /^MLflowLocalStorage-[\d.]+-ExperimentPage-/;
  const RUN_ID = /^[0-9a-f]{32}$/;
  const {getItem} = Storage.prototype;

  if (experiment && ["", "#", "#/"].includes(location.hash)) {
    history.replaceState(null, "", `#/experiments/${experiment}/runs`);
  }
  for (const [key, value] of Object.entries(DEFAULTS)) {
    if (!localStorage.getItem(key)) localStorage.setItem(key, JSON.stringify(value));
  }

  // A sweep's page lies in a sandboxed frame, and cannot follow its links to the jobs' reports.
  addEventListener("message", ({source, data}) => {
    if (source?.parent !== window || source === window) return;
    if (data === "vehid.ui?") source.postMessage("vehid.ui", "*");
    const [shown] = location.hash.match(/^#\/experiments\/\d+/) ?? [];
    if (shown && RUN_ID.test(data?.reportOfRun)) location.hash = `${shown}/runs/${data.reportOfRun}/artifacts/report.html`;
  });

  // Each experiment, and each set of them, has a table of its own. It gets the columns when it is
  // first read, since the experiment may be newer than this page.
  Storage.prototype.getItem = function (key) {
    const seen = `vehid.columns-${key}`;
    if (RUNS_TABLE.test(key) && !getItem.call(this, seen)) {
      const state = JSON.parse(getItem.call(this, key) ?? "{}");
      const chosen = (state.selectedColumns ?? []).filter((name) => !name.startsWith("attributes."));
      state.selectedColumns = [...new Set([...columns, ...chosen])];
      state.columnOrder = [...new Set([...columns, ...(state.columnOrder ?? [])])];
      state.columnWidths = {[columns[0]]: FIRST_COLUMN_PX, ...state.columnWidths};
      this.setItem(key, JSON.stringify(state));
      this.setItem(seen, "true");
    }
    return getItem.call(this, key);
  };
}
