"use strict";
// Everything in `fleet` comes from repositories, so it reaches the page only as text nodes.
const $ = (selector) => document.querySelector(selector);
const fleet = JSON.parse($("#data").textContent);
const rows = fleet.repositories;

const PAGE = 200;
const MAX_COLUMNS = 60;
const MAX_TOOLS = 2;
const OTHER_STEPS = "Other steps that can fail a pull request";
const ABSENT = "absent";
const FETCHED = /^([\w-]+\/[\w.-]+)@([0-9a-f]{12})\/(.+)/; // a file of another repository
const WORST_FIRST = [
  "error", "unenforced", "none", "partial", "advisory", "configured", "unknown",
  "external", "unverified", ABSENT, "enforced", "not-applicable",
];
const LABELS = { "not-applicable": "n/a", none: "none found" };
const VIEWS = [
  view("Overview", (row) => (row.error ? [] : Object.entries(row.roles)), { overview: true }),
  view("Shared constraints", (row) => row.shared.map((each) => [each.id, each])),
  view("Own constraints", (row) => row.constraints.map((each) => [each.id, each])),
  view("Checks found", (row) => [...row.checks, ...row.scripts].map((each) => [each.tool, each])),
].filter((each, index) => each.columns.length || index === 0);

// `by` is a column's id, or null for the repository's name.
const state = { by: null, direction: 1, limit: PAGE };

function view(title, entries, { overview } = {}) {
  const cells = new Map(rows.map((row) => [row, new Map(entries(row))]));
  const tally = new Map();
  for (const [id, entry] of [...cells.values()].flatMap((each) => [...each])) {
    const column = tally.get(id) ?? { id, total: 0, enforced: 0 };
    column.total += entry.status !== "not-applicable";
    column.enforced += entry.status === "enforced";
    tally.set(id, column);
  }
  const columns = [...tally.values()];
  if (!overview) columns.sort((a, b) => b.total - a.total || a.id.localeCompare(b.id));
  const status = (row, id) => (row.error ? "error" : (cells.get(row).get(id)?.status ?? ABSENT));
  return { title, cells, columns, status, overview };
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

function pill(tag, status, properties = {}) {
  const element = make(tag, properties, LABELS[status] ?? status);
  element.dataset.status = status;
  return element;
}

function render() {
  const shown = VIEWS[$("#view").selectedIndex];
  const matches = (text, input) => text.toLowerCase().includes($(input).value.trim().toLowerCase());
  const matching = shown.columns.filter((column) => matches(column.id, "#column"));
  const columns = matching.slice(0, MAX_COLUMNS);
  const wanted = $("#status").value;
  const has = (row) =>
    row.error ? wanted === "error" : matching.some(({ id }) => shown.status(row, id) === wanted);
  const kept = rows.filter((row) => matches(row.name, "#name") && (!wanted || has(row)));
  if (state.by !== null) {
    const rank = (row) => WORST_FIRST.indexOf(shown.status(row, state.by));
    kept.sort((a, b) => state.direction * (rank(a) - rank(b)));
  } else if (state.direction < 0) {
    kept.reverse();
  }

  const heads = columns.map(({ id, enforced, total }) =>
    heading(id, id, `${enforced} of ${total} enforced`),
  );
  if (shown.overview) heads.push(make("th", { scope: "col" }, "Other steps", make("small", {}, "of no known tool")));
  $("thead").replaceChildren(make("tr", {}, heading(null, "Repository"), ...heads));
  $("tbody").replaceChildren(...kept.slice(0, state.limit).map((row) => line(row, shown, columns)));
  $("#more").hidden = kept.length <= state.limit;
  const cut = matching.length > MAX_COLUMNS;
  $("#count").textContent =
    `${kept.length} of ${rows.length} repositories` +
    (cut ? `; the ${MAX_COLUMNS} most used of ${matching.length} columns` : "");
}

function heading(id, title, note) {
  const onclick = () => {
    state.direction = state.by === id ? -state.direction : 1;
    state.by = id;
    render();
    $("[aria-sort] button").focus();
  };
  const cell = make("th", { scope: "col" }, make("button", { onclick }, title));
  if (note) cell.append(make("small", {}, note));
  if (state.by === id) {
    cell.setAttribute("aria-sort", state.direction > 0 ? "ascending" : "descending");
  }
  return cell;
}

function line(row, shown, columns) {
  const about = { onclick: (event) => show(event.target, row, row.name, aboutRepository(row)) };
  const flag = row.problems.length ? " \u26a0" : "";
  const name = make("th", { scope: "row" }, make("button", about, row.name + flag));
  if (row.error) {
    const wide = { className: "error", colSpan: columns.length + 1 };
    return make("tr", {}, name, make("td", wide, pill("button", "error", about), "not audited"));
  }
  const cells = columns.map(({ id }) => {
    const entry = shown.cells.get(row).get(id);
    const details = () => (entry.tools ? aboutRole : aboutEntry)(row, entry);
    const onclick = (event) => show(event.target, row, `${id} in ${row.name}`, details());
    const tools = entry?.tools && make("small", {}, toolNames(row, entry));
    return make("td", {}, entry && pill("button", entry.status, { onclick }), tools);
  });
  const others = otherSteps(row).length;
  if (shown.overview) cells.push(make("td", {}, others && make("button", about, `${others}`)));
  return make("tr", {}, name, ...cells);
}

// Only those that have the cell's status, so that no idle tool stands beside "enforced".
function toolNames(row, { tools, status }) {
  const names = checksOf(row, tools).filter((each) => each.status === status).map((each) => each.tool);
  const more = names.length - MAX_TOOLS;
  return names.slice(0, MAX_TOOLS).join(", ") + (more > 0 ? ` +${more}` : "");
}

function checksOf(row, tools) {
  return tools.map((tool) => row.checks.find((each) => each.tool === tool));
}

function show(button, row, title, parts) {
  hide();
  button.classList.add("open");
  const commit = row.commit && make("p", {}, make("small", {}, `At ${row.commit.slice(0, 10)}`));
  const content = [make("h2", {}, title), make("button", { onclick: hide }, "Close"), commit, ...parts];
  $("#evidence").replaceChildren(...content.filter(Boolean));
  $("#evidence").hidden = false;
}

function hide() {
  $(".open")?.classList.remove("open");
  $("#evidence").hidden = true;
}

function section(title, text) {
  return text ? [make("h3", {}, title), make("p", {}, text)] : [];
}

function list(title, tag, items = []) {
  const lines = items.map((item) => make("li", {}, ...[item].flat()));
  return lines.length ? [make("h3", {}, title), make(tag, {}, ...lines)] : [];
}

function aboutRepository(row) {
  return [
    ...section("Not audited", row.error),
    ...section("Pull requests go to", row.branch),
    ...list("Could not be read", "ul", row.problems),
    ...list(OTHER_STEPS, "ul", otherSteps(row)),
  ];
}

function otherSteps(row) {
  return [...row.scripts, ...(row.steps ?? [])].map((each) => [
    make("code", {}, each.tool ?? each.name),
    make("small", {}, ...each.evidence.slice(-1).map((hop) => place(row, hop)), each.why && ` ${each.why}`),
  ]);
}

function aboutRole(row, { tools, status }) {
  const parts = checksOf(row, tools).flatMap((each) => [make("h4", {}, each.tool), ...aboutEntry(row, each)]);
  if (!tools.length) parts.push(make("p", {}, "No tool of this kind that harness knows was found."));
  return status === "enforced" ? parts : [...parts, ...list(OTHER_STEPS, "ul", otherSteps(row))];
}

function aboutEntry(row, entry) {
  const { covered, total, missed } = entry.coverage ?? {};
  const hops = entry.evidence.map((hop) => [place(row, hop), make("code", {}, hop.text)]);
  return [
    make("p", {}, pill("span", entry.status), entry.cause && ` ${entry.cause}`),
    ...section("Rule", entry.rule),
    ...section("Why", entry.why),
    ...list("Evidence", "ol", hops),
    ...section("Fix", entry.fix),
    ...section("Covers", total && `${covered} of ${total} files`),
    ...list("Files left out", "ul", covered ? missed : []),
    ...list("Assumptions", "ul", entry.assumptions),
  ];
}

function place(row, { file, line }) {
  const text = `${file}:${line}`;
  if (!/^https?:\/\//.test(row.url ?? "")) return text;
  const [, other, commit = row.commit, inside = file] = FETCHED.exec(file) ?? [];
  const home = other ? row.url.replace(/[^/]+\/[^/]+$/, other) : row.url;
  const path = inside.toWellFormed().split("/").map(encodeURIComponent).join("/");
  return make("a", { href: `${home}/blob/${commit}/${path}#L${line}`, target: "_blank" }, text);
}

function restart() {
  state.limit = PAGE;
  render();
}

function chooseView() {
  const shown = VIEWS[$("#view").selectedIndex];
  const present = new Set(rows.filter((row) => row.error).map(() => "error"));
  for (const cells of shown.cells.values()) {
    for (const entry of cells.values()) present.add(entry.status);
    if (cells.size < shown.columns.length) present.add(ABSENT);
  }
  const options = WORST_FIRST.filter((status) => present.has(status)).map((each) => new Option(each));
  $("#status").replaceChildren(new Option("any", ""), ...options);
  Object.assign(state, { by: null, direction: 1 });
  hide();
  restart();
}

$("#summary").textContent = fleet.summary;
$("#view").append(...VIEWS.map((each) => new Option(each.title)));
$("#view").onchange = chooseView;
$("#status").onchange = restart;
for (const input of ["#name", "#column"]) $(input).oninput = restart;
$("#more").onclick = () => {
  state.limit += PAGE;
  render();
};
document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
chooseView();
