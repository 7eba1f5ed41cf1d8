// Keys and swapping. The server sends whole pages; this puts in the regions that changed.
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

/** Each region as the server last sent it. @type {WeakMap<Element, string>} */
const served = new WeakMap();

let queue = Promise.resolve();
let waiting = 0;

/**
 * Runs tasks one at a time, so that fast typing keeps its order.
 * @param {() => Promise<void> | void} task
 */
function enqueue(task) {
  waiting += 1;
  document.body.dataset.busy = "";
  queue = queue
    .then(task)
    .catch(() => alertOf("oddsroom is not answering. Start it again and reload: the game is saved."))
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
 * @param {string} url
 * @returns {Promise<DocumentFragment>}
 */
async function fetchPart(url) {
  const response = await fetch(url).catch(() => null);
  const template = document.createElement("template");
  template.innerHTML = response?.ok ? await response.text() : "";
  return template.content;
}

/** @param {HTMLElement} region */
async function load(region) {
  region.ariaBusy = "true";
  const part = await fetchPart(region.dataset.load ?? "");
  if (!region.isConnected) return;
  keepingPlace(() => region.replaceChildren(part));
  region.ariaBusy = null;
  [...region.children].forEach(awaken);
}

/** @param {HTMLElement} job */
async function poll(job) {
  if (!job.isConnected) return;
  const part = await fetchPart(job.dataset.poll ?? "");
  const [bar, progress] = [job, part].map((root) => root.querySelector("progress"));
  if (bar && progress) {
    bar.value = progress.value;
    setTimeout(() => poll(job), Number(job.dataset.after));
  } else {
    keepingPlace(() => job.replaceWith(part));
    announce("Finished.");
  }
}

/** @param {string} news */
function announce(news) {
  document.getElementById("news")?.replaceChildren(news);
}

/** @param {Document} page */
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
}

/**
 * @param {string} url
 * @param {RequestInit} [request]
 */
async function visit(url, request) {
  const response = await fetch(url, request);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const address = new URL(response.url);
  if (address.pathname.startsWith("/jobs/")) return;
  if (response.ok && address.pathname !== location.pathname) {
    // Another game has begun. Its page is put in as it came, since its opening is news only once.
    history.pushState(null, "", address);
    document.title = page.title;
    document.body.className = page.body.className;
    document.body.replaceChildren(...page.body.childNodes);
    scrollTo(0, 0);
    return begin();
  }
  if (response.ok) history.replaceState(null, "", address);
  swap(page);
  alertOf(...all(page, "#alerts p").map((line) => line.textContent ?? ""));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 */
function send(form, button) {
  const data = new FormData(form, button);
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const url = new URL(action ?? location.pathname, location.href);
  const fields = new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  if (form.method === "get") return visit(`${url.pathname}?${fields}`);
  const body = form.querySelector("[type=file]") ? data : fields;
  return visit(url.href, { method: "post", body });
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

function begin() {
  awaken(document.body);
  all(document, "[data-start]")[0]?.focus({ preventScroll: true });
}

addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement) || form.method === "dialog") return;
  event.preventDefault();
  // A click while a move is on its way was aimed at a table that is no longer there.
  if (button?.dataset.key && button.closest("[data-rapid]")) press(button.dataset.key);
  else if (waiting === 0 || "live" in form.dataset) enqueue(() => send(form, button));
});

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
    enqueue(() => visit(swapper.dataset.swap || (swapper.getAttribute("href") ?? "")));
  }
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
  const key = event.key === " " ? "Space" : event.key;
  const isOurs = key.length === 1 || document.querySelector(`[data-key="${key}"]`);
  if (isOurs && key.length > 1) event.preventDefault();
  if (isOurs && !event.repeat) press(key);
});

addEventListener("popstate", () => location.reload());

begin();
