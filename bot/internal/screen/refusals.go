package screen

import (
	"errors"
	"strings"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store/model"
)

// The refusals that are not a table's.
const (
	ErrMangled table.Refusal = "refusal.mangled"
	ErrUnknown table.Refusal = "refusal.unknown"
	ErrTooFast table.Refusal = "refusal.too_fast"

	ErrNotInGuild      table.Refusal = "refusal.not_in_guild"
	ErrNotAdmin        table.Refusal = "refusal.not_admin"
	ErrNoTable         table.Refusal = "refusal.no_table"
	ErrBotFirst        table.Refusal = "refusal.bot_first"
	ErrWithBot         table.Refusal = "refusal.with_bot"
	ErrWithSelf        table.Refusal = "refusal.with_self"
	ErrWithInDM        table.Refusal = "refusal.with_in_dm"
	ErrOpenInDM        table.Refusal = "refusal.open_in_dm"
	ErrMuted           table.Refusal = "refusal.muted"
	ErrEveryone        table.Refusal = "refusal.everyone"
	ErrTooManyChannels table.Refusal = "refusal.too_many_channels"
	ErrNotListed       table.Refusal = "refusal.not_listed"
)

// limits fills {n} in the refusals that state one.
var limits = map[table.Refusal]int{
	table.ErrPersonFull: table.MaxPerPerson, table.ErrChannelFull: table.MaxPerChannel, table.ErrGuildFull: table.MaxPerGuild,
}

// A detailed refusal has arguments, which a table.Refusal cannot carry.
type detailed interface {
	error
	words(Reader) games.Text
}

// Limit is a refusal whose sentence states a number, as {n}.
type Limit struct { //nolint:errname // to a player it is no error
	table.Refusal
	Most int
}

func (l Limit) words(r Reader) games.Text {
	return r.Say(string(l.Refusal), words.N(l.Most))
}

// Because is a refusal that words itself.
type Because func(Reader) games.Text //nolint:errname // to a player it is no error

func (Because) Error() string { return "refused" }

func (say Because) words(r Reader) games.Text { return say(r) }

// NotHere refuses a table outside a server's allowed channels, which it lists.
type NotHere []model.ChannelID //nolint:errname // to a player it is no error

func (NotHere) Error() string { return "refused: not_here" }

func (allowed NotHere) words(r Reader) games.Text {
	return r.Say("refusal.not_here", words.Arg("channels", r.channels(allowed)))
}

// BotAbsent refuses what needs the bot in a server that has only its commands. It is the link that adds the bot.
type BotAbsent string //nolint:errname // to a player it is no error

func (BotAbsent) Error() string { return "refused: bot_absent" }

func (link BotAbsent) words(r Reader) games.Text {
	return r.Say("refusal.bot_absent", words.Arg("link", string(link)))
}

// Lacking asks for the permissions that the bot is missing, by their English names.
type Lacking []string //nolint:errname // to a player it is no error

func (Lacking) Error() string { return "refused: lacking" }

func (permissions Lacking) words(r Reader) games.Text {
	names := Each(permissions, func(name string) games.Text {
		if key := "permission." + strings.ReplaceAll(strings.ToLower(name), " ", "_"); r.Voice().Has(key) {
			return Bold(r.Say(key))
		}
		return Bold(games.Text(name))
	})
	return r.Say("refusal.lacking", words.Arg("permissions", words.Series(r.Voice(), names)), words.N(len(names)))
}

// Refuses reports whether an error is a refusal, which is the player's to hear, and not a fault to log.
func Refuses(err error) bool {
	_, coded := errors.AsType[table.Refusal](err)
	_, other := errors.AsType[detailed](err)
	return coded || other
}

// Refusal says why nothing was done, and what to do next. Of any other error it says only that.
func (r Reader) Refusal(err error) Screen { return Plain(r.refusal(err)) }

// Refused is the notice in a panel whose tap did nothing.
func (r Reader) Refused(err error) games.Text { return "🚫 " + r.refusal(err) }

func (r Reader) refusal(err error) games.Text {
	if code, ok := errors.AsType[table.Refusal](err); ok {
		return r.Say(string(code), words.N(limits[code]))
	}
	if refusal, ok := errors.AsType[detailed](err); ok {
		return refusal.words(r)
	}
	return r.Say("refusal.broken")
}
