// The line at the foot of a pane: slash commands with their options.

import { arrowKeys, el, notice } from "./dom.js";

/** @import { Channel, Command, Option } from "./api.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {() => Channel | undefined} channel where commands are run
 * @param {() => void} sent
 */
export function composer(session, channel, sent) {
  const input = el("input", {
    placeholder: "Type / for commands",
    ariaLabel: "Slash command",
    autocomplete: "off",
    autocapitalize: "off",
    maxLength: 500,
    oninput: suggest,
  });
  const slash = el("button", { type: "button", className: "button", ariaLabel: "List the commands" }, "/");
  const suggestions = el("div", { className: "suggestions" });
  const options = el("div", { className: "options" });
  const form = el("form", { className: "composer" },
    el("div", { className: "line" }, slash, input, el("button", { className: "button primary" }, "Send")),
    suggestions, options);

  /** @param {string} text */
  function type(text) {
    input.value = text;
    suggest();
    input.focus();
  }

  /** What was typed, with its slash even if that was left out. */
  function line() {
    return input.value.trim().replace(/^(?=[^/])/, "/");
  }

  /** The commands that the line may become. */
  function matches() {
    const typed = line().toLowerCase();
    return session.commandsIn(channel()).filter((command) => typed && `/${command.name}`.startsWith(typed));
  }

  /** The command that the line spells out. */
  function spelt() {
    return session.commandsIn(channel()).find((command) => `${line().toLowerCase()} `.startsWith(`/${command.name} `));
  }

  function suggest() {
    const command = spelt();
    suggestions.replaceChildren(...(command ? [] : matches()).map((match) =>
      el("button", { type: "button", className: "choice", onclick: () => type(`/${match.name} `) },
        el("b", {}, `/${match.name}`), el("small", {}, match.description))));
    options.replaceChildren(...(command ? fields(command, line()) : []));
  }

  slash.onclick = () => type(input.value ? "" : "/");
  form.onkeydown = (event) => {
    if (event.key === "Escape") type("");
  };
  arrowKeys(form, ".line input, .choice");

  form.onsubmit = (event) => {
    event.preventDefault();
    const text = line();
    if (!text) return;
    const command = spelt();
    const [nearest] = matches();
    if (!command && nearest) return type(`/${nearest.name} `);
    if (!command) return notice("There is no such command here. Type / to list them.");
    const unknown = [...typedOptions(text).keys()].find((name) => !command.options.some((o) => o.name === name));
    if (unknown) return notice(`/${command.name} has no option “${unknown}”.`);

    const filled = [...new FormData(form)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]);
    const sending = session.command(channel()?.id ?? "", command.name, Object.fromEntries(filled));
    type("");
    sending.then(sent, (problem) => {
      notice(problem);
      if (!input.value) type(text);
    });
  };
  return form;
}

/**
 * Reads options that were typed as in Discord: "/command name:value".
 * @param {string} line
 */
function typedOptions(line) {
  return new Map([...line.matchAll(/\s([\w-]+):\s*(\S*)/g)].map(([, name, value]) => [name, value]));
}

/**
 * @param {Command} command
 * @param {string} line
 */
function fields(command, line) {
  const typed = typedOptions(line);
  return [
    el("p", {}, el("b", {}, `/${command.name}`), el("small", {}, command.description)),
    ...command.options.map((option) =>
      el("label", {},
        el("span", {}, option.name, el("small", {}, option.description)),
        field(option, typed.get(option.name) ?? ""))),
  ];
}

/**
 * @param {Option} option
 * @param {string} typed
 */
function field({ name, required, choices }, typed) {
  if (choices.length === 0) return el("input", { name, required, value: typed });
  const select = el("select", { name, required: required || typed !== "" },
    el("option", { value: "" }, required ? "Choose…" : "Not set"),
    ...choices.map((choice) => el("option", { value: choice.value }, choice.name)));
  const wanted = typed.toLowerCase();
  select.value = choices.find((c) => [c.name.toLowerCase(), c.value.toLowerCase()].includes(wanted))?.value ?? "";
  return select;
}
