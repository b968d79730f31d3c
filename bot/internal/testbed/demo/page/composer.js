// The line at the foot of a pane: slash commands with their options.

import { arrowKeys, el, notice } from "./dom.js";

/** @import { Channel, Command, Option } from "./api.js" */
/** @import { Session } from "./session.js" */

/** How many lists of choices have been made, since each needs an id. */
let lists = 0;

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

  function filled() {
    return Object.fromEntries([...new FormData(form)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]));
  }

  /** @param {Event} event in one of the command's fields */
  async function autocomplete({ target }) {
    const command = spelt();
    if (!command || !(target instanceof HTMLInputElement) || !target.list) return;
    const { choices = [] } = await session.command(channel()?.id ?? "", command.name, filled(), target.name).catch(() => ({ choices: [] }));
    target.list?.replaceChildren(...choices.map((choice) => el("option", { value: choice.value }, choice.name)));
  }

  options.addEventListener("focusin", autocomplete);
  options.addEventListener("input", autocomplete);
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
    const unknown = [...typedOptions(command, text).keys()].find((name) => !command.options.some((o) => o.name === name));
    if (unknown) return notice(`/${command.name} has no option “${unknown}”.`);

    const sending = session.command(channel()?.id ?? "", command.name, filled());
    type("");
    sending.then(sent, (problem) => {
      notice(problem);
      if (!input.value) type(text);
    });
  };
  return form;
}

/**
 * Reads the options typed after a command, as "name:value". A bare word goes
 * to the option that takes it, and failing that is an unknown name.
 * @param {Command} command
 * @param {string} line
 */
function typedOptions(command, line) {
  const words = line.slice(`/${command.name}`.length).matchAll(/([\w-]+):\s*(\S*)|\S+/g);
  return new Map([...words].map(([word, name, value]) => {
    if (name) return [name, value];
    const taker = command.options.find((option) => choiceFor(option, word)) ?? command.options.find((option) => option.choices.length === 0);
    return [taker?.name ?? word, word];
  }));
}

/**
 * @param {Option} option
 * @param {string} typed
 */
function choiceFor(option, typed) {
  const plain = (/** @type {string} */ text) => text.replace(/^[@#]/, "").toLowerCase();
  return option.choices.find((choice) => plain(choice.name) === plain(typed) || plain(choice.value) === plain(typed));
}

/**
 * @param {Command} command
 * @param {string} line
 */
function fields(command, line) {
  const typed = typedOptions(command, line);
  return [
    el("p", {}, el("b", {}, `/${command.name}`), el("small", {}, command.description)),
    ...command.options.map((option) =>
      el("label", {}, el("b", {}, option.name), field(option, typed.get(option.name) ?? ""), el("small", {}, option.description))),
  ];
}

/**
 * @param {Option} option
 * @param {string} typed
 */
function field(option, typed) {
  const { name, required, choices } = option;
  const input = el("input", { name, required, value: typed });
  if (option.autocomplete) {
    const list = el("datalist", { id: `choices-${++lists}` });
    input.setAttribute("list", list.id);
    return el("span", {}, input, list);
  }
  if (choices.length === 0) return input;
  const select = el("select", { name, required: required || typed !== "" },
    el("option", { value: "" }, required ? "Choose…" : "Not set"),
    ...choices.map((choice) => el("option", { value: choice.value }, choice.name)));
  select.value = choiceFor(option, typed)?.value ?? "";
  return select;
}
