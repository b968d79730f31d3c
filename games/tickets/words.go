package tickets

import (
	"strconv"

	"facedown/games"
	"facedown/games/words"
)

// The arguments and signs that prompts, scenes, hints and recaps share.

func (s stop) arg() words.Argument { return words.Arg("stop", s.number()) }

// back is the keycap that looks like the back of a card from this stop.
func (s stop) back() string { return strconv.Itoa(s.number()) + "\uFE0F\u20E3" }

func (c card) emoji() string {
	if c == cheater {
		return "😎"
	}
	return "🎫"
}

// key ends the name of a sentence about this play.
func (p play) key() string { return p.Ride.String() + "." + p.Throw.String() }

func (o offer) args() []words.Argument {
	return []words.Argument{
		words.Arg("first", o[0].Stop.number()), words.Arg("a", o[0].Coins),
		words.Arg("second", o[1].Stop.number()), words.Arg("b", o[1].Coins),
	}
}

func (t tally) args() []words.Argument {
	return []words.Argument{words.Arg("cheaters", t.Cheaters), words.Arg("passengers", t.Passengers)}
}

func letter(group int) string { return string(rune('A' + group)) }

func groupArg(group int) words.Argument { return words.Arg("group", letter(group)) }

// orderWords joins an order of checking with arrows. A seat that sets it reads "You".
func (v *view) orderWords(order []games.Seat, name func(games.Seat) string) games.Text {
	names := make([]games.Text, len(order))
	for i, seat := range order {
		if names[i] = games.Text(name(seat)); seat == v.me && v.Phase == lining {
			names[i] = v.say("you")
		}
	}
	return games.Join(" → ", names...)
}

func (v *view) lineWords(line []games.Seat) games.Text {
	switch len(line) {
	case 0:
		return v.say("order.nobody")
	case 1:
		return v.say("order.alone", words.Who(line[0]))
	}
	return v.say("order.several", words.Arg("order", v.orderWords(checkers(line), games.Seat.String)))
}

// pileWords is "2 from stop 1, 1 from stop 3".
func (v *view) pileWords(p pile) games.Text {
	var parts []games.Text
	for boarded, count := range p {
		if count > 0 {
			parts = append(parts, v.say("position.from", words.N(count), stop(boarded).arg()))
		}
	}
	if len(parts) == 0 {
		return v.say("position.empty")
	}
	return words.Series(v.voice(), parts)
}

// sizeWords is "3 + 2", kept on one line.
func (v *view) sizeWords(groups []pile) games.Text {
	sizes := make([]games.Text, len(groups))
	for i, group := range groups {
		sizes[i] = v.voice().Number(group.size())
	}
	return games.Join("\u00a0+\u00a0", sizes...)
}

// groupWords tells where the cards of each group that has some got on.
func (v *view) groupWords(groups split) games.Text {
	var parts []games.Text
	for group, cards := range groups {
		if cards.size() > 0 {
			parts = append(parts, v.say("position.lettered", groupArg(group), words.Arg("cards", v.pileWords(cards))))
		}
	}
	return words.List(v.voice(), parts)
}

// signed words a gain or a loss with its sign.
func (v *view) signed(n float64, decimals int) games.Text {
	switch {
	case n < 0:
		return "−" + v.voice().Decimal(-n, decimals)
	case n > 0:
		return "+" + v.voice().Decimal(n, decimals)
	default:
		return v.voice().Number(0)
	}
}

// atStop heads some sentences with a stop's name.
func (v *view) atStop(at stop, sentences ...games.Text) games.Text {
	return v.say("story.stop", at.arg(), words.Arg("rest", v.voice().Sentences(sentences...)))
}
