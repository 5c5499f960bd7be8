// Finding the parts of a page, be it the open one or one that was fetched.

/** For what the page is sure to have. @param {string} selector @param {ParentNode} [within] */
export function part(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} selector @param {ParentNode} [within] */
export function parts(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {Response} response */
export async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
