package screen

import (
	"fmt"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
)

// A person's settings, as their buttons name them.
const (
	DMs       = "dms"
	Reminders = "reminders"
)

// Settings shows a person's own choices, with a button to turn each.
func Settings(p store.Preferences) Screen {
	dms, reminders := "**DMs are on.** Secret moves come to you by DM.", "**Reminders are on.** You are pinged once when a table is waiting for you."
	if p.NoDMs {
		dms = "**DMs are off.** Tap **Play** on a board for your secret moves."
	}
	if p.NoReminders {
		reminders = "**Reminders are off.** You are not pinged when a table is waiting for you."
	}
	s := card("Your settings", privateColor, dms, reminders, small("These hold in every server."))
	s.buttons(toggle("DMs", DMs, p.NoDMs), toggle("reminders", Reminders, p.NoReminders))
	return s
}

func toggle(what, setting string, off bool) discord.Button {
	if off {
		return button("Turn "+what+" on", route.To(route.Settings, setting, 1))
	}
	return button("Turn "+what+" off", route.To(route.Settings, setting, 0))
}

// AskForget asks before erasing a person.
func AskForget() Screen {
	return confirm("This erases your name, ratings, history and settings **in every server**, and cannot be undone. "+
		"You leave any table that you are at. Others keep their games, with no name on your seat. Messages already posted stay.",
		"Forget me", route.To(route.Forget, ""))
}

// Forgotten confirms that.
const Forgotten = "Done: the bot no longer knows you. You are welcome back any time."

// ServerSettings shows what an admin has set. turnTime is the operator's.
func ServerSettings(d store.Defaults, allowed []store.ChannelID, turnTime time.Duration) Screen {
	channels, threads, secrets := "everywhere", "off", "by DM"
	if len(allowed) > 0 {
		channels = channelList(allowed)
	}
	if d.Threads {
		threads = "on"
	}
	if d.NoDMs {
		secrets = "in the channel"
	}
	if d.TurnTime > 0 {
		turnTime = d.TurnTime
	}
	return card("This server's settings", privateColor,
		lines("**Games are played:** "+channels, "**A thread for each table:** "+threads,
			"**Time a move:** "+span(turnTime), "**Secret moves:** "+secrets),
		small("`/admin channels` and `/admin defaults` change these for new tables."))
}

// MaxAllowedChannels keeps that list within one message.
const MaxAllowedChannels = 50

// The refusals of /admin channels.
const (
	ErrTooManyChannels table.Refusal = "That is as many channels as the list can hold. Remove one, or allow them all with `everywhere`."
	ErrNotListed       table.Refusal = "That channel is not on the list. To keep games to some channels, `add` each of them."
)

// AdminTables is one page of a server's open tables, to end one of them.
func AdminTables(boards []*table.Board, page int, more bool) Screen {
	if len(boards) == 0 {
		return Say("There is no open table in this server.")
	}
	s := Say("Which table is to be ended? It ends at once, with no result.")
	s.menu(route.To(route.EndTable, ""), "End a table", tableOptions(boards, ""))
	s.buttons(turners(page, more, func(n int) route.Path { return route.To(route.Tables, "", n) })...)
	return s
}

// EndedByAdmin confirms that.
func EndedByAdmin(id store.TableID) Screen { return Say(fmt.Sprintf("Table %d has been ended.", id)) }

// AskReset asks before erasing a leaderboard.
func AskReset(game games.Game) Screen {
	return confirm("This erases everyone's **"+game.Name+"** rating in this server, and cannot be undone. Finished games stay in `/history`.",
		"Reset the leaderboard", route.To(route.Reset, game.ID))
}

// WasReset confirms that.
func WasReset(game games.Game) Screen { return Say("The " + game.Name + " leaderboard starts afresh.") }
