// The button that prints the sheets for parents. With scripts off, the browser's own menu does.

for (const button of document.querySelectorAll("[data-prints]")) {
  button.removeAttribute("hidden");
  button.addEventListener("click", () => print());
}

export {};
