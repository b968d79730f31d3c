// A message's buttons and menus.

import { arrowKeys, el } from "./dom.js";
import { link } from "./markdown.js";

/** @import { Control, Message } from "./api.js" */
/** @typedef {(id: string, values?: string[]) => void} Tap */

const menuType = 3;
const buttonStyles = ["", "primary", "secondary", "success", "danger", "link"];

/**
 * Finds a control that can be tapped, by the first segment of its id.
 * @param {Message} message
 * @param {string} action
 */
export function offered(message, action) {
  return message.components
    ?.flatMap((row) => row.components)
    .find((control) => !control.disabled && control.custom_id?.split("/")[0] === action);
}

/**
 * @param {Message} message
 * @param {Tap} tap
 */
export function controls(message, tap) {
  return (message.components ?? []).map((row) =>
    el("div", { className: "row" }, ...row.components.map((control) => {
      const element = control.type === menuType ? menu(control, tap) : button(control, tap);
      if (control.custom_id) element.dataset.id = control.custom_id;
      return element;
    })),
  );
}

/** @param {{label?: string, emoji?: {name: string}}} labelled */
function caption({ label, emoji }) {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

/**
 * @param {Control} control
 * @param {Tap} tap
 */
function button(control, tap) {
  const { url, custom_id: id = "", disabled = false, style = 2 } = control;
  const element = url && !disabled
    ? link(url, `${caption(control)} ↗`)
    : el("button", { type: "button", disabled, onclick: () => tap(id) }, caption(control));
  element.className = `button ${buttonStyles[style]}`;
  return element;
}

/**
 * A menu is a list of buttons, because a <select> can show no descriptions,
 * and would make a move at every press of an arrow key.
 * @param {Control} control
 * @param {Tap} tap
 */
function menu(control, tap) {
  const { custom_id: id = "", options = [], placeholder = "Choose…", min_values: least = 1, max_values: most = 1 } = control;
  const chosen = new Set(options.filter((option) => option.default));
  const label = [...chosen].map(caption).join(", ") || placeholder;
  if (control.disabled) return el("button", { className: "menu choice", disabled: true }, label);

  const summary = el("summary", {}, label);
  const close = () => {
    details.open = false;
    summary.focus();
  };
  const send = () => {
    close();
    tap(id, [...chosen].map((option) => option.value));
  };
  const done = el("button", { type: "button", className: "button primary", hidden: most === 1, onclick: send }, "Done");
  const choices = options.map((option) => {
    const choice = el("button", { type: "button", className: "choice" }, caption(option), el("small", {}, option.description));
    if (most > 1) choice.ariaPressed = String(chosen.has(option));
    choice.onclick = () => {
      if (most === 1) {
        chosen.clear();
        chosen.add(option);
        send();
        return;
      }
      if (!chosen.delete(option)) chosen.add(option);
      choice.ariaPressed = String(chosen.has(option));
      done.disabled = chosen.size < least || chosen.size > most;
    };
    return choice;
  });
  const details = el("details", { className: "menu" }, summary, el("div", { className: "choices" }, ...choices), done);
  details.ontoggle = () => details.open && details.scrollIntoView({ block: "nearest" });
  details.onkeydown = (event) => {
    if (event.key === "Escape") close();
  };
  arrowKeys(details, "summary, .choice");
  return details;
}
