package tickets

import (
	"image"
	"slices"
	"strconv"

	"facedown/games"
	"facedown/games/draw"
)

// Lengths, in points.
const (
	roadY       = 36
	cardW       = 24
	cardH       = 34
	gap         = 4
	tagH        = 19
	purseH      = 28
	pursesH     = 2*(purseH+gap) + draw.Margin + 2
	cardsPerRow = 8 // of a group
)

// painter draws one view.
type painter struct {
	*view
	c     *draw.Canvas
	names []string
}

// picture shows the groups while a stop is being checked, and otherwise the whole route.
func (v *view) picture() *games.Picture {
	paint, alt := painter.route, v.routeAlt()
	if v.Phase == taking || v.Phase == checking {
		paint = painter.groups
		alt = games.Say("The bus at %v, split into %d groups, with %s still face down.",
			v.Stop, len(v.line()), games.Count(v.bus().size(), "card"))
	}
	return &games.Picture{Alt: alt, Draw: func(names []string) image.Image { return paint(painter{view: v, names: names}) }}
}

func (v *view) routeAlt() games.Text {
	switch v.Phase {
	case building:
		return games.Say("The route's four stops; %v is being filled.", v.Stop)
	case bidding:
		return games.Say("The route's four stops, each with %d cards.", v.load())
	case lining:
		return "The route's four stops, with the bids at each."
	case over:
		return "The route's four stops, with the cards that boarded at each and who checked them."
	default:
		return games.Say("The bus at %v with %s, and who checks at each stop.", v.Stop, games.Count(v.bus().size(), "face-down card"))
	}
}

// columns gives each stop its part of a band.
func columns(y, h float64) []draw.Rect { return draw.Band(y, h).Columns(stops, gap) }

// route draws a column for each stop: its cards, and under them its bidders or its line.
func (p painter) route() image.Image {
	const top, cardsH = roadY + 8, 2*cardH + 3*gap
	longest := 0
	for _, line := range p.Lines {
		longest = max(longest, len(line))
	}
	h := cardsH + float64(longest*tagH+min(longest, 1)*gap)
	p.c = draw.New(top + h + pursesH)
	p.road()
	for i, column := range columns(top, h) {
		at := stop(i)
		if at == p.Stop && (p.Phase == building || p.Phase == splitting) {
			p.c.HighlightPanel(column)
		} else {
			p.c.Panel(column)
		}
		p.load(at, draw.Area(column.X, column.Y+gap, column.W, 2*cardH+gap))
		p.queue(at, draw.Area(column.X+5, column.Y+cardsH, column.W-9, tagH))
	}
	p.purses(top + h)
	return p.c.Image()
}

// road draws the stops' signs, and the bus in place of the one being filled or checked.
func (p painter) road() {
	p.c.Arrow(draw.Edge, 2, draw.Pt(draw.Margin, roadY), draw.Pt(draw.Width-draw.Margin, roadY))
	for i, column := range columns(roadY, 0) {
		switch at, kerb := stop(i), column.Center(); {
		case at == p.Stop && p.Phase != bidding && p.Phase != lining:
			bus(p.c, kerb, at)
		case at < p.Stop && !p.sealed():
			sign(p.c, kerb, at, draw.Faded)
		default:
			sign(p.c, kerb, at, draw.Chalk)
		}
	}
}

// load draws the cards that board at a stop, in two rows.
func (p painter) load(at stop, r draw.Rect) {
	n, rows := p.table.load(), r.Rows(2, gap)
	places := slices.Concat(rows[0].Spread(n-2, cardW, cardH, 2), rows[1].Spread(2, cardW, cardH, 2))
	if p.Phase == building && at <= p.Stop {
		for _, place := range places {
			p.c.Slot(place, "")
		}
		return
	}
	tokens := p.turnedTokens(func(d deed) bool { return d.Check.Boarded == at })
	for i := range n - len(tokens) {
		tokens = append(tokens, p.downToken(at, i))
	}
	for i, k := range tokens {
		if foot := k.paint(p.c, places[i]); k.turned {
			p.c.SymbolIn(draw.Ink, k.by, foot, 4.5)
		}
	}
}

// queue lists a stop's bidders with their bids and, once it is set, their order of checking.
func (p painter) queue(at stop, row draw.Rect) {
	if len(p.Lines[at]) == 0 {
		return
	}
	if p.Phase == lining {
		sale := p.sale(at)
		for i, seat := range sale.bidders {
			p.c.Tag(seat, p.names[seat], draw.Area(row.X, row.Y, row.W-18, row.H), draw.Small.In(draw.Chalk))
			color := draw.Faded
			if i == 0 {
				color = draw.Gold
			}
			p.c.Badge(strconv.Itoa(int(sale.bids[i])), row.At(1, 0.5), color, draw.Right)
			row.Y += tagH
		}
		return
	}
	for i, seat := range checkers(p.Lines[at]) {
		p.c.Text(strconv.Itoa(i+1), row.At(0, 0.5), draw.Small.In(draw.Muted))
		p.c.Tag(seat, p.names[seat], draw.Area(row.X+10, row.Y, row.W-10, row.H), draw.Small.In(draw.Chalk))
		row.Y += tagH
	}
}

// groups draws the road with each stop's order, and a tray for each group of this stop's split.
func (p painter) groups() image.Image {
	const top = roadY + 26
	var tokens [][]token
	var trays []draw.Rect
	y := float64(top)
	for group := range p.line() {
		tokens = append(tokens, p.groupTokens(group))
		rows := (len(tokens[group]) + cardsPerRow - 1) / cardsPerRow
		trays = append(trays, draw.Band(y, float64(rows*(cardH+gap)+2*gap)))
		y = trays[group].Bottom() + gap
	}
	p.c = draw.New(y - gap + pursesH)
	p.road()
	for at, column := range columns(roadY+5, 16) {
		if line := p.Lines[at]; len(line) > 0 {
			for i, place := range column.Spread(len(line), 12, 12, 5) {
				p.c.Symbol(checkers(line)[i], place.Center(), 6)
			}
		}
	}
	for group, tray := range trays {
		p.tray(group, tray)
		for i, k := range tokens[group] {
			place := draw.Area(tray.X+116+float64(i%cardsPerRow*(cardW+gap)), tray.Y+5.5+float64(i/cardsPerRow*(cardH+gap)), cardW, cardH)
			k.digit(p.c, k.paint(p.c, place))
		}
	}
	p.purses(y - gap)
	return p.c.Image()
}

// tray draws a group's ground: its letter, who took it and what a check in it costs.
func (p painter) tray(group int, r draw.Rect) {
	held := p.Phase == checking && group == p.Takes[p.Turn]
	if held {
		p.c.HighlightPanel(r)
	} else {
		p.c.Panel(r)
	}
	p.c.Text(string(letter(group)), draw.Pt(r.X+16, r.Y+23), draw.Title.In(draw.Chalk).Centered())
	name, note := draw.Area(r.X+30, r.Y+6, 82, 18), draw.Pt(r.X+30, r.Y+33)
	if !held && p.untaken(group) {
		p.c.Text("not taken", draw.Pt(note.X, r.Y+23), draw.Small.In(draw.Muted))
		return
	}
	seat := checkers(p.line())[slices.Index(p.Takes[:], group)]
	p.c.Tag(seat, p.names[seat], name, draw.Bold.In(draw.Chalk))
	words := games.Text("all checked")
	switch {
	case p.Groups[group].size() == 0:
	case held:
		words = "next: " + priceWords(p.price(own))
	default:
		words = priceWords(leftoverPrice) + " each"
	}
	p.c.Text(string(words), note, draw.Small.In(draw.Muted))
}

// purses draws everyone's coins below y, and marks the conductor while ties matter.
func (p painter) purses(y float64) {
	cells := draw.Band(y+6, 2*purseH+gap).Grid(2, 2, gap)
	richest := slices.Max(p.Coins[:p.Players])
	for seat := range p.seats() {
		cell := cells[seat]
		if p.Phase == over && p.Coins[seat] == richest {
			p.c.HighlightPanel(cell)
		} else {
			p.c.Panel(cell)
		}
		p.c.Coin(cell.At(1, 0.5).Add(-16, -0.5), 11, strconv.Itoa(int(p.Coins[seat])))
		name := draw.Area(cell.X+8, cell.Y, cell.W-40, cell.H)
		if seat == p.Conductor && (p.Phase == bidding || p.Phase == lining) {
			name.W -= p.c.Text("conductor", name.At(1, 0.5), draw.Small.In(draw.Muted).Righted()) + gap
		}
		p.c.Tag(seat, p.names[seat], name, draw.Bold.In(draw.Chalk))
	}
}

// groupTokens is one group of this stop's split, its turned cards first.
func (v *view) groupTokens(group int) []token {
	tokens := v.turnedTokens(func(d deed) bool { return d.At == v.Stop && d.Group == group })
	for boarded := range stop(stops) {
		for i := range v.Groups[group][boarded] {
			tokens = append(tokens, v.downToken(boarded, v.Groups.offset(group, boarded)+i))
		}
	}
	return tokens
}

func (v *view) turnedTokens(wanted func(deed) bool) []token {
	var tokens []token
	for i, d := range v.Deeds {
		if d.Face != 0 && wanted(d) {
			latest := i >= v.Opened && !slices.ContainsFunc(v.Deeds[i+1:], func(later deed) bool { return !later.Forced })
			tokens = append(tokens, token{boarded: d.Check.Boarded, face: d.Face, turned: true, by: d.Seat, latest: latest})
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
