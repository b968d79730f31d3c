package night

import (
	"context"
	"fmt"
	"slices"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

// A table knows nothing of nights. This file has what a night adds to its tables' screens.

const dealerPrefix = "night/"

// position says which of a night's tables one is. The table keeps it as its Dealer.
type position struct {
	night        ID
	round, index int
}

func (p position) dealer() string {
	return fmt.Sprintf(dealerPrefix+"%d/%d/%d", p.night, p.round, p.index)
}

// positionOf is zero for a table that no night dealt.
func positionOf(h *table.Heading) (p position) {
	if _, err := fmt.Sscanf(h.Dealer, dealerPrefix+"%d/%d/%d", &p.night, &p.round, &p.index); err != nil {
		return position{}
	}
	return p
}

// table is the one at a position, or nil.
func (n *Night) table(p position) *Table {
	if p.round < 1 || p.round > n.Round() || p.index >= len(n.Tables[p.round-1]) {
		return nil
	}
	return &n.Tables[p.round-1][p.index]
}

// nightOf reads the night for which a table counts, without its people. Both are nil if there is none, or none any more.
func (b *feature) nightOf(h *table.Heading) (*Night, *Table) {
	p := positionOf(h)
	n, err := readState(context.Background(), b.Store.Queries, b.Games, p.night)
	if err != nil {
		return nil, nil
	}
	t := n.table(p)
	if t == nil || !t.Ended && (n.Stage != Playing || p.round != n.Round()) {
		return nil, nil
	}
	return n, t
}

func tableTitle(r screen.Reader, h *table.Heading) games.Text {
	return r.Say("night.table_title", r.Game(h.Game), words.Arg("round", positionOf(h).round), screen.Numbered(h.ID))
}

// threadName names no table, since each round has another in the thread.
func threadName(r screen.Reader, h *table.Heading) games.Text {
	return r.Say("night.thread", r.Game(h.Game), words.Arg("room", positionOf(h).index+1))
}

func toStandings(r screen.Reader, h *table.Heading) discord.Button {
	return r.Button("button.standings", standingsButton{Night: positionOf(h).night})
}

func points(n int) words.Argument { return words.Arg("points", n) }

// stakes says what a game is worth and how long it has or, once it is over, what it gave.
func (b *feature) stakes(r screen.Reader, h *table.Heading) games.Text {
	n, t := b.nightOf(h)
	switch {
	case n == nil:
		return r.Say("night.uncounted")
	case t.Ended:
		return earnings(r, n, t)
	case n.Clock.Rushed:
		return r.Say("night.stakes_rushed", points(TopPoints))
	}
	at := b.Time.In(n.Guild)
	ends := screen.By(at.Shown(at.Due(n.Clock.Deadline)))
	voting := func(motion table.Motion) bool {
		return slices.ContainsFunc(h.Polls, func(poll table.Poll) bool { return poll.Motion == motion })
	}
	switch {
	case voting(table.End):
		return r.Say("night.stakes_end", points(tiePoints), ends)
	case voting(table.Pause) || h.Status == table.Paused && h.Reason != table.Break:
		return r.Say("night.stakes_pause", ends)
	case n.Clock.Warned:
		return r.Say("night.stakes_hurry", points(TopPoints), ends)
	}
	return r.Say("night.stakes", points(TopPoints), ends)
}

// earnings gives a table's points in the order of its result, and names those whom it has cost the next round.
func earnings(r screen.Reader, n *Night, t *Table) games.Text {
	var earned []int
	var dropped []games.Seat
	for seat, i := range t.Seats {
		earned = append(earned, t.points(seat))
		if slices.Contains(t.Gone, i) && !n.Entrants[i].In && n.hasMore() {
			dropped = append(dropped, games.Seat(seat))
		}
	}
	slices.Sort(earned)
	slices.Reverse(earned)
	line := r.Say("night.earned", words.Arg("points", words.Series(r.Voice(), earned)))
	if t.Places == nil {
		line = r.Say("night.no_places", points(tiePoints))
	}
	if len(dropped) == 0 {
		return line
	}
	return games.Lines(line, r.Say("night.dropped", words.Arg("who", words.List(r.Voice(), dropped)), n.channel()))
}

// afterwards tells a player whose game is over, or who has left it, where they stand. The board only points to the card.
func (b *feature) afterwards(r screen.Reader, h *table.Heading, seat games.Seat) games.Text {
	n, t := b.nightOf(h)
	switch {
	case n == nil:
		return ""
	case seat == games.Everyone || t.Seats[seat] == Computer:
		return r.Say("night.see_card", n.channel())
	}
	var earned games.Text
	if t.Ended {
		earned = r.Say("night.own_points", points(t.points(int(seat))))
	}
	return r.Voice().Sentences(earned, n.outlook(r, t.Seats[seat], h.Players[seat]))
}

// outlook says whether an entrant will play the next round, and if not how to. at is their seat in this one, if any.
func (n *Night) outlook(r screen.Reader, i int, at table.Player) games.Text {
	if !n.hasMore() {
		return r.Say("night.see_card", n.channel())
	}
	forfeits := n.tableOf(i) != 0 && at.Presence == table.Left && !at.Retired
	if i < 0 || !n.Entrants[i].In || forfeits && n.Entrants[i].EnteredIn != n.Round() {
		return r.Say("night.own_out", n.channel())
	}
	return r.Say("night.own_in", words.Arg("round", n.Round()+1))
}

// cost says what leaving or ending a game does to a player's night.
func (b *feature) cost(r screen.Reader, h *table.Heading, stake table.Stake) games.Text {
	n, _ := b.nightOf(h)
	switch {
	case n == nil:
		return ""
	case stake == table.Walkover:
		return r.Say("night.cost_won", points(TopPoints))
	case stake == table.Nothing:
		return r.Say("night.cost_none")
	}
	return r.Voice().Sentences(r.Say("night.cost_leave"), screen.When(n.hasMore(), r.Say("night.cost_dropped")),
		screen.When(stake == table.WholeGame, r.Say("night.cost_end", points(tiePoints))))
}

func (n *Night) channel() words.Argument { return words.Arg("channel", screen.Channel(n.Channel)) }
