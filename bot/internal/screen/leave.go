package screen

import (
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

var stakes = map[table.Stake]string{
	table.LobbySeat: "leave.lobby", table.Nothing: "leave.out", table.WholeGame: "leave.closes",
	table.LastPlace: "leave.last", table.Rating: "leave.last",
}

// AskLeave names a table and what leaving it would cost, and asks. points is 0 if no rating is at stake.
func (r Reader) AskLeave(l Listed, stake table.Stake, points int) Screen {
	question := games.Lines(
		Bold(r.Say("leave.ask", r.Game(l.Game), Numbered(l.ID))),
		Small(words.Series(r.Voice(), seatsWhere(&l.Heading, anyone))),
		r.Say(stakes[stake]),
		r.dealer(&l.Heading).Cost.or(r, &l.Heading, ""),
		When(points > 0, r.Say("leave.rating", words.N(points))),
		When(points == 0 && stake >= table.LastPlace, r.Say("leave.unrated")))
	return r.Confirm(games.Text(r.cast(&l.Heading, l.At, shortName).say(question)), "button.quit", route.Quit{Table: l.ID, Stake: int(stake)})
}
