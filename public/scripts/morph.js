// Lays new markup over the old, changing only what differs, so that the focus, the caret and what
// is unfolded all stay. An element with `data-key` is left alone while its key is the same.

/** The field whose text has been typed and not yet confirmed. @type {EventTarget | null} */
let typedIn = null;

addEventListener("input", ({ target }) => (typedIn = target));
addEventListener("change", () => (typedIn = null));
addEventListener("focusout", () => (typedIn = null));

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/** @param {Node} old @param {Node} fresh */
export function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || keyOf(old) !== keyOf(fresh)) {
    old.parentNode?.replaceChild(fresh, old);
  } else if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (keyOf(old) === null) {
    const value = isField(fresh) ? fresh.value : "";
    morphAttributes(old, fresh);
    morphChildren(old, fresh);
    if (isField(old) && old !== typedIn && old.value !== value) old.value = value;
  }
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? node.getAttribute("data-key") : null;
}

/** @param {Node} node @returns {node is HTMLInputElement | HTMLSelectElement} */
function isField(node) {
  return node instanceof HTMLInputElement || node instanceof HTMLSelectElement;
}

/** @param {Element} old @param {Element} fresh */
function morphAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** @param {Element} old @param {Element} fresh */
function morphChildren(old, fresh) {
  const oldChildren = childrenOf(old);
  const freshChildren = childrenOf(fresh);
  for (const [index, child] of freshChildren.entries()) {
    if (index < oldChildren.length) morph(oldChildren[index], child);
    else old.append(child);
  }
  for (const child of oldChildren.slice(freshChildren.length)) child.remove();
}

/** @param {Element} element */
function childrenOf(element) {
  return [...element.childNodes].filter((child) => child.nodeType !== Node.COMMENT_NODE);
}
