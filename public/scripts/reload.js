// For an author: reloads the page when the content changes, and shows its errors.

const script = /** @type {HTMLElement} */ (document.querySelector("script[data-edition]"));
const edition = script.dataset.edition;
const errorsHeading = script.dataset.errors ?? "";

const panel = document.createElement("div");
panel.className = "author-errors";
panel.setAttribute("role", "alert");

/** @type {EventSource | undefined} */
let stream;

/** @param {string} errors */
function showErrors(errors) {
  const report = document.createElement("pre");
  report.textContent = errors;
  panel.replaceChildren(errorsHeading, report);
  document.body.append(panel);
}

/** @param {{ edition: string, errors: string | null }} news */
function receive(news) {
  if (news.edition !== edition) {
    location.reload();
  } else if (news.errors) {
    showErrors(news.errors);
  } else {
    panel.remove();
  }
}

/** A browser allows six connections to a host, so a hidden tab gives its stream up. */
function connect() {
  stream?.close();
  stream = undefined;
  if (document.hidden) return;
  stream = new EventSource("/assets/changes");
  stream.addEventListener("message", ({ data }) => receive(JSON.parse(data)));
}

document.addEventListener("visibilitychange", connect);
connect();

export {};
