import { el, notice } from "./dom.js";
import { markdown } from "./markdown.js";

/**
 * Shows a modal until it is submitted or cancelled.
 * @param {import("./api.js").Modal} modal
 * @param {import("./markdown.js").Names} names
 * @param {(texts: string[]) => Promise<unknown>} submit
 */
export function showModal(modal, names, submit) {
  const parts = modal.components.map(({ content = "", label, component }) => {
    if (!component) return el("div", { className: "text" }, ...markdown(content, names));
    const { required = true, max_length: maxLength = 4000, value = "" } = component;
    return el("label", {}, el("b", {}, label), el("textarea", { required, maxLength, value, rows: 4 }));
  });
  const form = el("form", {}, el("h2", {}, modal.title), ...parts,
    el("div", { className: "row" },
      el("button", { type: "button", className: "button", onclick: () => dialog.close() }, "Cancel"),
      el("button", { className: "button primary" }, "Submit")));
  const dialog = el("dialog", { ariaLabel: modal.title, onclose: () => dialog.remove() }, form);
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    submit([...form.querySelectorAll("textarea")].map((input) => input.value)).catch(notice);
  };
  document.body.append(dialog);
  dialog.showModal();
}
