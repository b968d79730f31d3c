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
 * A menu is a list of buttons, because a <select> can show no descriptions, and
 * would make a move at every press of an arrow key.
 * @param {Control} control
 * @param {Tap} tap
 */
function menu(control, tap) {
  const { custom_id: id = "", options = [], placeholder = "Choose…", max_values: most = 1 } = control;
  const label = caption(options.find((option) => option.default) ?? { label: placeholder });
  if (control.disabled) return el("button", { className: "menu choice", disabled: true }, label);

  const summary = el("summary", {}, label);
  const close = () => {
    details.open = false;
    summary.focus();
  };
  /** @param {string[]} values */
  const send = (values) => {
    close();
    if (values.length > 0) tap(id, values);
  };
  const choices = options.map((option) => {
    const choice = el("button", { type: "button", className: "choice", value: option.value, ariaPressed: most > 1 ? "false" : null },
      caption(option), el("small", {}, option.description));
    choice.onclick = () => {
      if (most > 1) choice.ariaPressed = String(choice.ariaPressed === "false");
      else send([option.value]);
    };
    return choice;
  });
  const done = () => send(choices.filter((choice) => choice.ariaPressed === "true").map((choice) => choice.value));
  const details = el("details", { className: "menu" }, summary, el("div", { className: "choices" }, ...choices),
    most > 1 && el("button", { type: "button", className: "choice done", onclick: done }, "Done"));
  details.ontoggle = () => details.open && details.scrollIntoView({ block: "nearest" });
  details.onkeydown = (event) => {
    if (event.key === "Escape") close();
  };
  arrowKeys(details, "summary, .choice");
  return details;
}
