package tickets

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"facedown/games"
	"facedown/games/draw"
)

// picture is a timetable, with a column for each stop. Once the checking has
// begun it shrinks to make room for the cards on the bus.
func (v *view) picture() *games.Picture {
	var picture *games.Picture
	switch {
	case v.all != nil && v.Phase <= bidding:
		picture = v.painting(games.Lines(v.say("alt.planted"), v.plantedWords()), (*painter).planted)
	case v.Phase == building:
		picture = v.painting(games.Lines(v.say("alt.route"), v.heading()), (*painter).filling)
	case v.Phase == bidding:
		picture = v.painting(games.Lines(v.say("alt.route"), v.tieWords()), (*painter).filling)
	case v.Phase == lining, v.settingOff() && v.ByBid:
		picture = v.painting(games.Lines(v.say("alt.bids"), v.coinWords()), (*painter).auction)
	case v.settingOff():
		picture = v.painting(games.Lines(v.say("alt.lines"), v.busWords(), v.coinWords()), (*painter).lines)
	case v.Phase == over:
		picture = v.painting(games.Lines(v.say("alt.end"), v.coinWords()), (*painter).end)
	default:
		picture = v.painting(games.Lines(v.say("alt.bus", v.Stop.arg()), v.busWords(), v.coinWords()), (*painter).checks)
	}
	if v.seated() {
		picture.Alt = games.Lines(picture.Alt, plain(v.secretWords()))
	}
	picture.Complete = true
	return picture
}

func plain(text games.Text) games.Text { return games.Text(strings.ReplaceAll(string(text), "**", "")) }

// painting stacks the road and some bands under it.
func (v *view) painting(alt games.Text, bands func(*painter) []band) *games.Picture {
	return &games.Picture{Alt: plain(alt), Draw: func(names []string) image.Image {
		p := &painter{view: v, names: names}
		return p.stack(append([]band{p.road()}, bands(p)...))
	}}
}

func (p *painter) filling() []band {
	bands := []band{p.loads(), p.ridden(), p.tossed()}
	if p.Phase == building {
		return append(bands, p.hand())
	}
	return append(bands, p.purses())
}

func (p *painter) auction() []band { return []band{p.loads(), p.ridden(), p.bids(), p.purses()} }

func (p *painter) lines() []band { return []band{p.loads(), p.ridden(), p.namedOrders(), p.purses()} }

func (p *painter) checks() []band {
	return []band{p.briefOrders(), p.ridden(), p.checked(), p.trays(), p.purses()}
}

func (p *painter) end() []band { return []band{p.faces(), p.planters(), p.purses()} }

// planted has a row for each player's cards, and one for the blind draws.
func (p *painter) planted() (bands []band) {
	row := func(rode func(round int) card) func(stop, draw.Rect) {
		return func(at stop, cell draw.Rect) {
			if at.round() < len(p.all.Drawn) {
				token{face: rode(at.round()), turned: true}.paint(p.c, draw.Around(cell.Center(), cardW, cardH))
			}
		}
	}
	for seat := range p.seats() {
		cards := p.row("", cardH+2*gap, row(func(round int) card { return p.all.Plays[seat][round].Ride }))
		bands = append(bands, band{cards.height, func(r draw.Rect) {
			p.tag(seat, gutter(r))
			cards.paint(r)
		}})
	}
	return append(bands, p.row(p.say("picture.drawn"), cardH+2*gap, row(func(round int) card { return p.all.Drawn[round] })))
}

// loads shows each stop's cards while all are face down, fanned.
func (p *painter) loads() band {
	return p.row(p.say("picture.cards"), cardH+2*gap, func(at stop, cell draw.Rect) {
		for i, place := range cell.Inset(gap).Spread(p.load(), cardW, cardH, 0) {
			switch {
			case p.Phase == building && at <= p.Stop:
				p.c.Slot(place, "")
			case i < p.load()-1:
				back(p.c, place)
			default:
				token{boarded: at}.paint(p.c, place)
			}
		}
	})
}

// faces shows every card by the stop that it boarded at.
func (p *painter) faces() band {
	const across = 2
	return p.row(p.say("picture.cards"), heightOf(p.load(), across)+2*gap, func(at stop, cell draw.Rect) {
		tokens := p.turnedTokens(at)
		for i := range p.load() - len(tokens) {
			tokens = append(tokens, p.downToken(at, i))
		}
		p.tokens(tokens, cell.Add(0, gap), across)
	})
}

// planters shows Hindsight who put each stop's cheaters on. A star on a back is the blind draw.
func (p *painter) planters() band {
	if p.all == nil {
		return band{}
	}
	return p.row(p.say("picture.cheaters"), rowH, func(at stop, cell draw.Rect) {
		seats, drawn := p.plantersAt(at), tallyOf(p.all.Drawn[at.round():][:1]).Cheaters
		for i, place := range cell.Inset(1).Spread(len(seats)+drawn, 12, 16, 1) {
			if i < len(seats) {
				p.c.Symbol(seats[i], place.Center(), 5.5)
			} else {
				p.c.FaceDown(place)
			}
		}
	})
}

func (p *painter) ridden() band {
	if p.all != nil {
		return p.planters()
	}
	return p.own(p.say("picture.yours"), func(mine play) card { return mine.Ride })
}

func (p *painter) tossed() band {
	return p.own(p.say("picture.tossed"), func(mine play) card { return mine.Throw })
}

// own is a row of a seat's secrets.
func (p *painter) own(label games.Text, face func(play) card) band {
	if !p.seated() {
		return band{}
	}
	return p.row(label, rowH, func(at stop, cell draw.Rect) {
		if at.round() < len(p.mine) {
			chip(p.c, cell.Center(), face(p.mine[at.round()]))
		}
	})
}

func (p *painter) hand() band {
	if !p.seated() {
		return band{}
	}
	return band{cardH + 2*gap, func(r draw.Rect) {
		p.tag(p.me, gutter(r))
		cards := p.Numbers.hand(p.mine).cards()
		for i, place := range timetable(r).Spread(len(cards), cardW, cardH, gap) {
			token{face: cards[i], turned: true}.paint(p.c, place)
		}
	}}
}

// queue is a row with a line for each bidder at the busiest stop.
func (p *painter) queue(label games.Text, paint func(at stop, place int, line draw.Rect)) band {
	longest := len(slices.MaxFunc(p.Lines[:], func(a, b []games.Seat) int { return len(a) - len(b) }))
	return p.row(label, float64(longest*lineH+gap), func(at stop, cell draw.Rect) {
		for place := range p.Lines[at] {
			paint(at, place, draw.Area(cell.X+gap, cell.Y+gap/2.0+float64(place*lineH), cell.W-2*gap, lineH))
		}
	})
}

// bids ranks each stop's bids, with what each cost.
func (p *painter) bids() band {
	return p.queue(p.say("picture.bids"), func(at stop, place int, line draw.Rect) {
		sale, color := p.sale(at), draw.Faded
		if place == 0 {
			color = draw.Gold
		}
		p.c.Symbol(sale.bidders[place], line.At(0, 0.5).Add(7, 0), 6.5)
		p.c.Badge(strconv.Itoa(int(sale.bids[place])), line.At(0, 0.5).Add(18, 0), color, draw.Left)
		if due := dues(sale.bids)[place]; due > 0 {
			p.c.Text(string(p.signed(-float64(due), 0)), line.At(1, 0.5), draw.Bold.In(draw.Red).Righted())
		}
	})
}

func (p *painter) namedOrders() band {
	return p.queue(p.say("picture.order"), func(at stop, place int, line draw.Rect) {
		p.tag(checkers(p.Lines[at])[place], draw.Area(line.X+1, line.Y, line.W+gap, line.H))
	})
}

// briefOrders gives the lines that are still to check, by their symbols.
func (p *painter) briefOrders() band {
	return p.row(p.say("picture.order"), rowH, func(at stop, cell draw.Rect) {
		if at >= p.Stop {
			order := checkers(p.Lines[at])
			for i, place := range cell.Inset(gap).Spread(len(order), 12, 12, 5) {
				p.c.Symbol(order[i], place.Center(), 6)
			}
		}
	})
}

// checked shows the cards that have been turned, each under the stop where it boarded.
func (p *painter) checked() band {
	const across, pitch = 3, 20
	most := slices.Max(each(p.Turned[:], tally.size))
	if most == 0 {
		return band{}
	}
	rows := (most + across - 1) / across
	return p.row(p.say("picture.seen"), float64(rows*pitch+2), func(at stop, cell draw.Rect) {
		tokens := p.turnedTokens(at)
		var places []draw.Rect // a full row overlaps a little, to keep clear of the next stop's
		for row, line := range draw.Around(cell.Center(), cell.W-4*gap, float64(rows*pitch)).Rows(rows, 0) {
			if count := min(len(tokens)-row*across, across); count > 0 {
				places = append(places, line.Spread(count, pitch-1, pitch, 1)...)
			}
		}
		for i, k := range tokens {
			chip(p.c, places[i].Center(), k.face)
		}
		if last := len(tokens) - 1; last >= 0 && tokens[last].latest {
			p.c.Frame(draw.Around(places[last].Center(), pitch+4, pitch+3), 6, 2, draw.Gold)
		}
	})
}

// tray is some face-down cards under a heading.
type tray struct {
	heading games.Text // none for the group of the player who is checking
	tokens  []token
}

// traysOnBus is the whole bus before the split. After it come the leftovers,
// all together, and then the groups that nobody has finished with.
func (v *view) traysOnBus() []tray {
	if v.Phase == splitting {
		return []tray{{v.say("picture.bus"), v.downTokens(split{v.bus()}, 0)}}
	}
	var trays []tray
	var leftovers []token
	for group := range v.line() {
		switch tokens := v.downTokens(v.Groups, group); {
		case v.holds(group):
			trays = append(trays, tray{tokens: tokens})
		case v.untaken(group):
			trays = append(trays, tray{v.say("picture.group", groupArg(group)), tokens})
		default:
			leftovers = append(leftovers, tokens...)
		}
	}
	if len(leftovers) == 0 {
		return trays
	}
	slices.SortStableFunc(leftovers, func(a, b token) int { return int(a.boarded - b.boarded) })
	return slices.Insert(trays, 0, tray{v.say("picture.leftovers"), leftovers})
}

// trays shows the cards that are still face down.
func (p *painter) trays() band {
	const top = rowH + 2*gap
	trays := p.traysOnBus()
	across := int(draw.Band(0, 0).Columns(len(trays), gap)[0].W-gap) / (cardW + gap)
	most := slices.Max(each(trays, func(t tray) int { return len(t.tokens) }))
	return band{top + heightOf(most, across) + gap, func(r draw.Rect) {
		style := draw.Bold.In(draw.Chalk).Centered()
		for i, area := range r.Columns(len(trays), gap) {
			head, held := draw.Area(area.X+gap, area.Y+gap, area.W-2*gap, rowH), trays[i].heading == ""
			p.panel(area, held)
			if held {
				p.tagIn(p.mover(), head.Inset(gap), style)
			} else {
				p.c.Fit(string(trays[i].heading), head, style)
			}
			p.tokens(trays[i].tokens, area.Add(0, top), across)
		}
	}}
}

// purses shows everyone's coins. It marks the conductor while ties matter, and in the end the winners.
func (p *painter) purses() band {
	const height = rowH + 3
	return band{2*height + gap, func(r draw.Rect) {
		for i, cell := range r.Grid(2, 2, gap)[:p.Players] {
			seat := games.Seat(i)
			p.panel(cell, p.Phase == over && p.Coins[seat] == slices.Max(p.Coins[:]))
			p.c.Coin(cell.At(1, 0.5).Add(-16, -0.5), 10.5, strconv.Itoa(int(p.Coins[seat])))
			name := draw.Area(cell.X+8, cell.Y, cell.W-38, cell.H)
			if seat == p.Conductor && (p.sealed() || p.settingOff() && p.ByBid) {
				name.W -= p.c.Text(string(p.say("picture.conductor")), name.At(1, 0.5), draw.Body.In(draw.Muted).Righted()) + gap
			}
			p.tag(seat, name)
		}
	}}
}

// turnedTokens is the cards from a stop that have been checked, in that order.
func (v *view) turnedTokens(boarded stop) (tokens []token) {
	for i, d := range v.Deeds {
		if d.Face != 0 && d.Check.Boarded == boarded {
			tokens = append(tokens, token{face: d.Face, turned: true, latest: i == v.lastChoice()})
		}
	}
	return tokens
}

func (v *view) downTokens(groups split, group int) (tokens []token) {
	for boarded := range stop(stops) {
		for i := range groups[group][boarded] {
			tokens = append(tokens, v.downToken(boarded, groups.offset(group, boarded)+i))
		}
	}
	return tokens
}

// downToken is the ith face-down card from a stop.
func (v *view) downToken(boarded stop, i int) token {
	if v.all == nil {
		return token{boarded: boarded}
	}
	return token{boarded: boarded, face: v.all.Riders[boarded][i]}
}
