// Keys and swapping. Every answer is a whole page; this puts in the regions that changed.
//
// data-region   an element with an id that is replaced when the server's copy differs
// data-load     a region that is filled from this address once it is in place
// data-poll     an element that is replaced from this address after data-after milliseconds
// data-swap     a link, or a button with an address, whose page is swapped in
// data-live     a form that is sent whenever it changes
// data-key      a button that this key presses
// data-rapid    holds buttons whose clicks, like keys, wait their turn
// data-auto     a button that presses itself after so many milliseconds
// data-press    an element whose click presses the button with this id
// data-open     a button that opens the dialog with this id; data-menu does so by right-click
// data-start    the control that takes the focus when the one that had it is gone
// data-digits   the field that takes a digit typed anywhere
// data-reveal   an element that is scrolled into view when it is swapped in
// data-whole    a form whose answer replaces the whole page; data-confirm asks first
// data-asked    the fields that a result was asked with, to fill its form again
// data-overrides  a file field that stands in place of the controls with these names
// data-copy, data-download, data-print  buttons that hand a link, a record or the page on

/**
 * How pages are reached. The single HTML file supplies its own way.
 * @typedef {object} Transport
 * @property {(address: string, request?: RequestInit) => Promise<Answer>} ask
 * @property {() => string} here the address that is shown
 * @property {(address: string) => string} href an address as the browser's history has it
 * @property {(address: string) => string} share an address as another person can use it
 * @property {string} trouble what to say when there is no answer
 * @typedef {{ status: number, address: string, text: string }} Answer
 */

/** @type {Transport} */
const transport = Reflect.get(globalThis, "oddsroomTransport") ?? {
  async ask(address, request) {
    const response = await fetch(address, request);
    const { pathname, search } = new URL(response.url);
    return { status: response.status, address: pathname + search, text: await response.text() };
  },
  here: () => location.pathname + location.search,
  href: (address) => address,
  share: (address) => location.origin + address,
  trouble: "oddsroom is not answering. Start it again and reload: the game is saved.",
};

/** How long a game's ending is shown, after the last tap or key, before the next game can start. */
const ENDING_MILLISECONDS = 1200;
/** Two taps within so long and so near are one double tap. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };

/** @param {string} address */
const pathOf = (address) => address.split("?")[0];

/** Each region as the server last sent it. @type {WeakMap<Element, string>} */
const served = new WeakMap();

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

/**
 * Runs tasks one at a time, so that fast typing keeps its order.
 * @param {() => unknown} task
 */
function enqueue(task) {
  waiting += 1;
  document.body.dataset.busy = "";
  queue = queue
    .then(task)
    .catch(() => alertOf(transport.trouble))
    .finally(() => {
      waiting -= 1;
      if (waiting === 0) delete document.body.dataset.busy;
    });
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function around(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Shows a message where it will be seen: in the open dialog, if there is one.
 * @param {...string} messages
 */
function alertOf(...messages) {
  all(document, "dialog .problem[role=alert]").forEach((old) => old.remove());
  const dialog = document.querySelector("dialog[open]");
  const lines = messages.map((textContent) =>
    Object.assign(document.createElement("p"), { textContent }),
  );
  document.getElementById("alerts")?.replaceChildren(...(dialog ? [] : lines));
  for (const line of dialog ? lines : []) {
    dialog?.append(Object.assign(line, { className: "problem", role: "alert" }));
    line.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Changes the page, keeping the focus and whatever was unfolded or open.
 * @param {() => void} change
 */
function keepingPlace(change) {
  const focused = document.activeElement;
  const unfolded = all(document, "details[id][open], dialog[id][open]").map(({ id }) => id);
  change();
  for (const element of unfolded.map((id) => document.getElementById(id))) {
    if (element instanceof HTMLDetailsElement) element.open = true;
    if (element instanceof HTMLDialogElement && !element.open) element.showModal();
  }
  if (focused && !focused.isConnected) {
    const twin = all(document, `${focused.tagName}:not(:disabled)`).find((other) =>
      ["id", "name", "value"].every((key) => other.getAttribute(key) === focused.getAttribute(key)) &&
      (other.id || other.hasAttribute("name") || other.textContent === focused.textContent),
    );
    (twin ?? all(document, "[data-start]:not(:disabled)")[0])?.focus({ preventScroll: true });
  }
}

/**
 * Notes an element as served, and starts whatever it and its children ask for.
 * @param {Element} root
 */
function awaken(root) {
  /** @param {string} selector */
  const within = (selector) => all(root.parentNode ?? root, selector).filter((e) => root.contains(e));
  within("[data-region]").forEach((region) => served.set(region, region.outerHTML));
  for (const [panel, request] of loading) if (!panel.isConnected) request.abort();
  within("[data-load]").forEach(load);
  for (const part of within("[data-poll]")) setTimeout(() => poll(part), Number(part.dataset.after));
  for (const button of within("[data-auto]")) {
    const press = () => {
      if (!button.isConnected) return;
      if (waiting > 0 || document.querySelector("dialog[open]")) setTimeout(press, 200);
      else button.click();
    };
    setTimeout(press, Number(button.dataset.auto));
  }
}

/**
 * A part of a page, or a message in its place.
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
async function fetchPart(address, signal) {
  const answer = await transport.ask(address, { signal }).catch(() => null);
  const template = document.createElement("template");
  if (answer) template.innerHTML = answer.status === 200 ? answer.text : "";
  else template.content.append(problem(transport.trouble));
  return template.content;
}

/** The panels that are on their way. @type {Map<HTMLElement, AbortController>} */
const loading = new Map();

/** @param {HTMLElement} region */
async function load(region) {
  const request = new AbortController();
  loading.set(region, request);
  region.ariaBusy = "true";
  const part = await fetchPart(region.dataset.load ?? "", request.signal);
  loading.delete(region);
  if (!region.isConnected) return;
  keepingPlace(() => region.replaceChildren(part));
  region.ariaBusy = null;
  [...region.children].forEach(awaken);
  reveal([region]);
}

/** @param {HTMLElement} job */
async function poll(job) {
  if (!job.isConnected) return;
  const part = await fetchPart(job.dataset.poll ?? "");
  const [bar, progress] = [job, part].map((root) => root.querySelector("progress"));
  if (bar && progress) {
    bar.value = progress.value;
    setTimeout(() => poll(job), Number(job.dataset.after));
  } else if (job.isConnected) {
    const placed = [...part.children];
    announce(placed[0]?.matches(".problem") ? (placed[0].textContent ?? "") : "Finished.");
    keepingPlace(() => job.replaceWith(part));
    placed[0]?.scrollIntoView({ block: "start" });
  }
}

/** @param {HTMLElement[]} regions */
function reveal(regions) {
  const marked = all(document, "[data-reveal]").filter((e) => regions.some((it) => it.contains(e)));
  marked[0]?.scrollIntoView({ block: "nearest" });
}

/** @param {string} textContent */
function problem(textContent) {
  return Object.assign(document.createElement("p"), { textContent, className: "problem" });
}

/** @param {string} news */
function announce(news) {
  document.getElementById("news")?.replaceChildren(news);
}

/**
 * Puts in the regions that changed, and gives them.
 * @param {Document} page
 */
function swap(page) {
  const outermost = all(page, "[data-region]:not([data-region] *)");
  /** @type {HTMLElement[]} */
  const placed = [];
  /** What the panels showed, to stand until their new content comes. */
  const shown = new Map(all(document, "[data-load]").map((panel) => [panel.id, panel]));
  keepingPlace(() => {
    for (const region of outermost) {
      const old = document.getElementById(region.id);
      if (!old || served.get(old) === region.outerHTML) continue;
      old.replaceWith(region);
      awaken(region);
      placed.push(region);
    }
    for (const panel of all(document, "[data-load]")) {
      if (placed.some((region) => region.contains(panel))) {
        panel.append(...(shown.get(panel.id)?.childNodes ?? []));
      }
    }
  });
  announce(page.getElementById("news")?.textContent ?? "");
  return placed;
}

/**
 * Puts a page in whole and as it came, since a game's opening is news only once.
 * @param {Document} page
 */
function replacePage(page) {
  document.title = page.title;
  document.body.className = page.body.className;
  document.body.replaceChildren(...page.body.childNodes);
  begin();
}

/** @param {Answer} answer */
const parse = (answer) => new DOMParser().parseFromString(answer.text, "text/html");

/** @param {Document} page */
const alertsIn = (page) => all(page, "#alerts p").map((line) => line.textContent ?? "");

/**
 * Asks for a page and shows it. Gives the regions that changed, if it stayed on this one.
 * @param {string} url
 * @param {RequestInit} [request]
 * @param {boolean} [whole] whether to replace the page though its path is the same
 */
async function visit(url, request, whole) {
  const from = transport.here();
  const answer = await transport.ask(url.startsWith("?") ? pathOf(from) + url : url, request);
  if (answer.address.startsWith("/jobs/") || transport.here() !== from) return [];
  const page = parse(answer);
  const [before, after] = [document, page].map((root) => all(root, "main")[0]);
  const address = after.dataset.address ?? answer.address;
  const moves = pathOf(address) !== pathOf(from);
  if (answer.status === 200) {
    history[moves ? "pushState" : "replaceState"](null, "", transport.href(address));
  }
  if (answer.status === 200 && (moves || whole)) {
    if (moves) scrollTo(0, 0);
    replacePage(page);
    return [];
  }
  const placed = swap(page);
  alertOf(...alertsIn(page));
  const isTool = !/^\/$|\/games\//.test(pathOf(from));
  before.toggleAttribute("data-failed", isTool && answer.status !== 200);
  if ("over" in after.dataset && !("over" in before.dataset)) holdEnding(before);
  reveal(placed);
  return isTool ? placed : [];
}

/**
 * Keeps the buttons that start another game off until the player's hands are still.
 * @param {HTMLElement} main
 */
function holdEnding(main) {
  const buttons = all(main, "form[action*='/next'] button:not(:disabled, dialog *)");
  const held = new AbortController();
  /** @param {boolean} on */
  const hold = (on) => {
    main.toggleAttribute("data-held", on);
    buttons.forEach((button) => button.toggleAttribute("disabled", on));
  };
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      held.abort();
      hold(false);
      if (!document.activeElement?.matches(":enabled, a, summary")) focusStart();
    }, ENDING_MILLISECONDS);
  };
  main.dataset.over = "";
  hold(true);
  wait();
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, wait, { capture: true, signal: held.signal });
  }
}

/**
 * A form's fields, with its files read now. A browser refuses to read a file that was edited after
 * it was chosen, and then there are none.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 */
async function fieldsOf(form, button) {
  const data = new FormData();
  for (const [name, value] of new FormData(form, button)) {
    const bytes = typeof value === "string" ? null : await value.arrayBuffer().catch(() => null);
    if (typeof value === "string") data.append(name, value);
    else if (bytes) data.append(name, new File([bytes], value.name));
    else {
      all(form, `[type=file][name="${name}"]`).forEach(clearFile);
      return alertOf(`${value.name} has changed since you chose it. Choose it again.`);
    }
  }
  return data;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 */
async function send(form, button) {
  const data = await fieldsOf(form, button);
  if (!data) return;
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const address = action ?? pathOf(transport.here());
  const fields = new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  const body = form.querySelector("[type=file]") ? data : fields;
  const placed = await (form.method === "get"
    ? visit(`${pathOf(address)}?${fields}`)
    : visit(address, { method: "post", body }, "whole" in form.dataset));
  const result = placed.find((region) => !region.contains(form) && region.textContent);
  const isAsked = !("live" in form.dataset) && form.isConnected;
  if (isAsked && result && result.getBoundingClientRect().top > innerHeight / 2) {
    result.scrollIntoView({ block: result.offsetHeight > innerHeight ? "start" : "nearest" });
  }
}

/**
 * Shows what a chosen file means: a button to take it back, and the controls that it overrides off.
 * @param {HTMLInputElement} input
 */
function showFile(input) {
  const isChosen = Boolean(input.files?.length);
  input.parentElement?.querySelector("[data-clear]")?.remove();
  const clear = '<button type="button" class="quiet" data-clear>Clear</button>';
  if (isChosen) input.insertAdjacentHTML("afterend", clear);
  for (const name of input.dataset.overrides?.split(" ") ?? []) {
    all(input.form ?? document, `[name="${name}"]:not([type=file])`).forEach((control) =>
      control.toggleAttribute("disabled", isChosen),
    );
  }
}

/** @param {Element | null | undefined} input */
function clearFile(input) {
  if (!(input instanceof HTMLInputElement)) return;
  input.value = "";
  showFile(input);
}

/**
 * The text at an address, or nothing after saying why not.
 * @param {string} address
 */
async function fetchText(address) {
  const answer = await transport.ask(address);
  return answer.status === 200 ? answer.text : alertOf(...alertsIn(parse(answer)));
}

/** @param {string | undefined} source what gives the address, if it is not this page's own */
async function copyLink(source) {
  const address = source ? await fetchText(source) : transport.here();
  if (!address) return;
  if (/[?&]result=/.test(address) && !address.includes("code=")) {
    return alertOf("The files of this result are too large for a link.");
  }
  const link = transport.share(address);
  const kind = link === address ? "code, which the lobby opens," : "link";
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // Only a secure page may use the clipboard.
    return void prompt(`This ${kind} is ready to copy:`, link);
  }
  alertOf(`The ${kind} is copied.`);
  document.querySelector("#alerts p")?.classList.add("done");
}

/** @param {string} address */
async function download(address) {
  const record = await fetchText(address);
  if (!record) return;
  const [, game, , number] = address.split("/");
  const href = URL.createObjectURL(new Blob([record], { type: "application/x-ndjson" }));
  Object.assign(document.createElement("a"), { href, download: `${game}-${number}.jsonl` }).click();
}

/**
 * Presses the button that has this key when its turn comes, which may be some moves from now.
 * @param {string} key
 */
function press(key) {
  enqueue(() => {
    const button = all(document, "[data-key]:not(:disabled)").find(
      (candidate) => candidate.dataset.key?.toLowerCase() === key.toLowerCase(),
    );
    if (button instanceof HTMLButtonElement && button.form && button.type === "submit") {
      return button.form.reportValidity() ? send(button.form, button) : undefined;
    }
    return button?.click();
  });
}

/** @param {string | undefined} id */
function openDialog(id) {
  const dialog = document.getElementById(id ?? "");
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
}

function focusStart() {
  all(document, "[data-start]")[0]?.focus({ preventScroll: true });
}

function begin() {
  awaken(document.body);
  const asked = new URLSearchParams(all(document, "[data-asked]")[0]?.dataset.asked);
  for (const control of all(document, "main :is(input, select):not([type=hidden], [type=file])")) {
    const values = asked.getAll(control.getAttribute("name") ?? "");
    if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
      if (asked.size > 0) control.checked = values.includes(control.value);
    } else if (values.length === 1) Object.assign(control, { value: values[0] });
  }
  focusStart();
}

/** Shows the page whose address the browser has gone to. */
function arrive() {
  enqueue(async () => replacePage(parse(await transport.ask(transport.here()))));
}

addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement) || form.method === "dialog") return;
  event.preventDefault();
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  // A click while a move is on its way was aimed at a table that is no longer there.
  if (button?.dataset.key && button.closest("[data-rapid]")) press(button.dataset.key);
  else if (waiting === 0 || "live" in form.dataset) enqueue(() => send(form, button));
});

/** @type {PointerEvent | undefined} */
let lastTap;

/**
 * Whether a click is the second of a double click. Not every browser counts taps.
 * @param {MouseEvent} click
 */
function isRepeat(click) {
  if (!(click instanceof PointerEvent) || click.pointerType !== "touch") return click.detail > 1;
  const before = lastTap;
  lastTap = click;
  if (!before || click.timeStamp - before.timeStamp > DOUBLE_TAP.milliseconds) return false;
  return Math.hypot(click.x - before.x, click.y - before.y) < DOUBLE_TAP.pixels;
}

// The first click may have put another decision under the pointer.
addEventListener(
  "click",
  (event) => {
    const decides = around(event, "button, a, [data-press], [data-swap], [data-open]");
    if (!isRepeat(event) || !decides || decides.closest("[data-rapid]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "file") showFile(target);
});

// Files may be dropped anywhere on a page that takes some.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const input = around(event, "[type=file]") ?? all(document, "[type=file]").find((it) => it.offsetParent);
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  if (!(input instanceof HTMLInputElement)) return;
  input.files = event.dataTransfer.files;
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
});

// What was not applied must not be shown as the rules next time.
addEventListener(
  "close",
  ({ target }) => {
    if (!(target instanceof HTMLDialogElement)) return;
    target.querySelectorAll("form").forEach((form) => form.reset());
    all(target, "[type=file]").forEach(clearFile);
    all(target, ".problem[role=alert]").forEach((old) => old.remove());
  },
  { capture: true },
);

let typing = 0;
addEventListener("input", (event) => {
  const form = around(event, "form[data-live]");
  if (!(form instanceof HTMLFormElement)) return;
  clearTimeout(typing);
  const pause = around(event, "select, [type=checkbox], [type=radio], [type=file]") ? 0 : 400;
  typing = setTimeout(() => form.checkValidity() && enqueue(() => send(form)), pause);
});

addEventListener("click", (event) => {
  const swapper = around(event, "[data-swap]");
  if (swapper) {
    event.preventDefault();
    const address = swapper.dataset.swap || (swapper.getAttribute("href") ?? "").replace(/^#/, "");
    // A switch that was clicked would take the Enter or Space that is meant for the game.
    if (event.detail > 0 && !swapper.closest("dialog")) swapper.blur();
    enqueue(() => visit(address));
  }
  const { copy, download: record, print: prints, clear } = around(event, "button")?.dataset ?? {};
  if (copy !== undefined) enqueue(() => copyLink(copy));
  if (record) enqueue(() => download(record));
  if (prints !== undefined) print();
  if (clear !== undefined) {
    event.preventDefault();
    const input = around(event, "button")?.previousElementSibling;
    clearFile(input);
    input?.dispatchEvent(new Event("input", { bubbles: true }));
  }
  // A browser takes no notice when the same file is chosen again, though it may have been edited.
  clearFile(around(event, "[type=file]"));
  document.getElementById(around(event, "[data-press]")?.dataset.press ?? "")?.click();
  openDialog(around(event, "[data-open]")?.dataset.open);
});

addEventListener("contextmenu", (event) => {
  const id = around(event, "[data-menu]")?.dataset.menu;
  if (id) event.preventDefault();
  openDialog(id);
});

addEventListener("keydown", (event) => {
  const activates = ["Enter", " "].includes(event.key) && around(event, "a, button, summary");
  if (activates && event.repeat) event.preventDefault();
  const isTyping = around(event, "input:not([type=radio]), select, textarea, dialog");
  if (activates || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const amount = /^\d$/.test(event.key) && document.querySelector("input[data-digits]");
  if (amount instanceof HTMLInputElement) {
    amount.focus();
    return amount.select();
  }
  const key = event.key === " " ? "Space" : event.key;
  const isOurs = key.length === 1 || document.querySelector(`[data-key="${key}"]`);
  if (isOurs && key.length > 1) event.preventDefault();
  if (isOurs && !event.repeat) press(key);
});

addEventListener("popstate", arrive);

if (document.querySelector("main")) begin();
else arrive();
