package screen

import (
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

var stakes = map[table.Stake]string{
	table.LobbySeat: "leave.lobby", table.Nothing: "leave.out", table.WholeGame: "leave.closes",
	table.LastPlace: "leave.last", table.Rating: "leave.last", table.Walkover: "leave.walkover",
}

// AskLeave names a table and what leaving it would cost, and asks. points is 0 if no rating is at stake.
func (r Reader) AskLeave(l Listed, stake table.Stake, points int) Screen {
	cost := games.Lines(
		r.Say(stakes[stake]),
		r.dealerCost(&l.Heading, stake),
		When(points > 0, r.Say("leave.rating", words.N(points))),
		When(points == 0 && (stake == table.LastPlace || stake == table.Rating), r.Say("leave.unrated")))
	return r.Confirm(r.question(l, "leave.ask", cost), "button.quit", route.Quit{Table: l.ID, Stake: int(stake)})
}

// AskEnd asks the one person at a table, who needs nobody's consent to end its game.
func (r Reader) AskEnd(l Listed, stake table.Stake) Screen {
	if stake != table.Walkover {
		stake = table.WholeGame
	}
	cost := games.Lines(r.Say(stakes[stake]), r.dealerCost(&l.Heading, stake))
	return r.Confirm(r.question(l, "ask.end", cost), "button.end", route.Vote{Table: l.ID, Motion: string(table.End), Step: l.Step})
}

// AskFree asks a lobby's host before a person loses their seat.
func (r Reader) AskFree(l Listed, seat games.Seat) Screen {
	question := r.cast(&l.Heading, l.At, shortName).say(r.Say("ask.free", words.Who(seat)))
	return r.Confirm(games.Text(question), "button.free", route.Unseat{Table: l.ID, Key: l.Players[seat].Key()})
}

// AskWelcome tells someone who plays alone what company would change, and asks.
func (r Reader) AskWelcome(l Listed) Screen {
	return r.Confirm(r.question(l, "ask.welcome", r.Say("ask.welcome_cost")), "button.welcome", route.Welcome{Table: l.ID})
}

// question names a table and its players, so that it is not taken for another, and then says the cost.
func (r Reader) question(l Listed, key string, cost games.Text) games.Text {
	text := games.Lines(
		Bold(r.Say(key, r.Game(l.Game), Numbered(l.ID))),
		Small(words.Series(r.Voice(), seatsWhere(&l.Heading, anyone))),
		cost)
	return games.Text(r.cast(&l.Heading, l.At, shortName).say(text))
}
