package htu

import (
	"image"
	"slices"
	"strconv"

	"facedown/games"
	"facedown/games/draw"
	"facedown/games/words"
)

func (t teller) picture() *games.Picture {
	if t.full() {
		return &games.Picture{Alt: t.resultAlt(), Draw: t.drawResult, Complete: true}
	}
	return &games.Picture{Alt: t.boardAlt(), Draw: t.drawBoard, Complete: true}
}

// boardAlt starts with the card in hand, which matters most.
func (t teller) boardAlt() games.Text {
	var drawn, grids []games.Text
	for seat := range games.Seat(t.players()) {
		if d := t.drawn[seat]; d != noDigit && (t.piles == nil || !t.Secret()) {
			drawn = append(drawn, t.Say("alt.drawn", words.Who(seat), d.arg()))
		}
		if cards, some := t.cards(t.grid(seat)); some {
			grids = append(grids, t.Say("alt.grid", words.Who(seat), cards))
		} else {
			grids = append(grids, t.Say("alt.empty", words.Who(seat)))
		}
	}
	return t.Sentences(append(drawn, grids...)...)
}

func (t teller) drawBoard(names []string) image.Image {
	const nameWidth, discardX = 114, 139
	s, layout := t.newSheet(t.players(), 46), gridLayout{rules: t.Rules, x: 153, width: 25}
	if !t.Rules.hasDiscard() {
		layout.x, layout.width = 140, 30
	}
	scoreX := layout.columnX(units) + layout.width + 4
	scoreWidth := draw.Width - draw.Margin - 3 - scoreX
	s.Heading(string(t.heading()), t.boardNote())
	s.caption(t.digitsCaption(), nameX, layout.columnX(t.Rules.Top)-nameX, caption)
	s.letters(layout)
	s.caption(t.Plain("caption.score"), scoreX, scoreWidth, caption.Centered())
	waiting, fresh := t.Waiting(), t.sinceChoice(t.round())
	for i, row := range s.rows {
		seat := games.Seat(i)
		owes := slices.Contains(waiting, seat)
		s.tray(row, owes && len(waiting) < t.players())
		line := draw.Area(nameX, row.Center().Y-lineHeight/2, nameWidth, lineHeight)
		if apart := lineOffset(row); !t.forgets() {
			s.digits(t.view, seat, line.Add(0, apart), caption)
			line = line.Add(0, -apart)
		}
		s.name(seat, t.viewer, names, line)
		s.discardMark(&t.table, seat, draw.Pt(discardX, row.Center().Y))
		if owes {
			s.turnedUp(layout, row, t.drawn[seat])
		}
		s.grid(layout, row, t.grid(seat), slices.Contains(fresh, seat))
		t.drawScore(s, seat, draw.Area(scoreX, row.Y, scoreWidth, row.H))
	}
	return s.Image()
}

// boardNote spells out the number that has just scored, whose grid is no longer shown.
func (t teller) boardNote() string {
	if !t.fresh() {
		return t.Plain("caption.goal")
	}
	round := t.scored() - 1
	best := t.Grids[round][t.winners(round)[0]]
	return t.Plain("caption.round", roundArg(round)) + ": " + t.Rules.numeral(best.number()) + " = " + string(t.Rules.placeValues(best))
}

// drawScore writes a seat's points over its numbers so far, in gold those that scored.
func (t teller) drawScore(s sheet, seat games.Seat, area draw.Rect) {
	points, style := t.standings()[seat].points, strong
	if points == 0 {
		style = caption
	}
	from, apart := 0, lineOffset(area)
	if t.forgets() {
		from = t.scored()
		if t.fresh() {
			from--
		}
	}
	numerals := t.numerals(seat)[from:]
	if len(numerals) == 0 {
		apart = 0
	}
	s.Fit(t.Plain("score.points", words.N(points)), area.Add(0, -apart), style.Centered())
	between := games.Text(" ")
	if t.Rules.SumTies {
		between = "+"
	}
	at := area.Center().Add(-draw.Body.Width(string(games.Join(string(between), numerals...)))/2, apart)
	for i, numeral := range numerals {
		if i > 0 {
			at.X += s.Text(string(between), at, caption)
		}
		if slices.Contains(t.winners(from+i), seat) {
			at.X += s.Text(string(numeral), at, draw.Bold.In(draw.Gold))
		} else {
			at.X += s.Text(string(numeral), at, caption)
		}
	}
}

func (t teller) resultAlt() games.Text {
	parts := []games.Text{t.Say("alt.sheet")}
	for i, s := range t.standings() {
		seat := games.Seat(i)
		numbers := words.Arg("numbers", words.List(t.Voice, t.numerals(seat)))
		parts = append(parts, t.Say("alt.made", words.Who(seat), numbers, words.Arg("score", t.score(s))))
	}
	return t.Sentences(parts...)
}

// drawResult is the score sheet of a finished game. Its rows are low, to leave room for the host's ranking.
func (t teller) drawResult(names []string) image.Image {
	const numbersX, pointsX, sumX, width = 122, 256, 304, 48
	s := t.newSheet(t.players(), 24)
	s.Heading(string(t.heading()), t.boardNote())
	s.caption(t.Plain("caption.points"), pointsX, width, caption.Centered())
	if t.Rules.SumTies {
		s.caption(t.Plain("caption.sum"), sumX, width, caption.Centered())
	}
	rounds := draw.Area(numbersX, 0, pointsX-numbersX, 0).Columns(len(t.Grids), 2)
	for round, place := range rounds {
		s.caption(t.Plain("caption.round", roundArg(round)), place.X, place.W, caption.Centered())
	}
	for i, standing := range t.standings() {
		seat, row := games.Seat(i), s.rows[i]
		s.Panel(row)
		s.name(seat, t.viewer, names, draw.Area(nameX, row.Y, numbersX-nameX-2, row.H))
		for round, numeral := range t.numerals(seat) {
			at := draw.Pt(rounds[round].Center().X, row.Center().Y)
			if slices.Contains(t.winners(round), seat) {
				s.Badge(string(numeral), at, draw.Gold, draw.Center)
			} else {
				s.Text(string(numeral), at, caption.Centered())
			}
		}
		s.Fit(strconv.Itoa(standing.points), draw.Area(pointsX, row.Y, width, row.H), draw.Title.In(draw.Chalk).Centered())
		if t.Rules.SumTies {
			s.Fit(strconv.Itoa(standing.sum), draw.Area(sumX, row.Y, width, row.H), draw.Body.In(draw.Chalk).Centered())
		}
	}
	return s.Image()
}

// soloPicture has a row a round, and one for the digits left.
func (t teller) soloPicture() *games.Picture {
	var alt []games.Text
	if d := t.drawn[soloist]; d != noDigit {
		alt = append(alt, t.Say("alt.your_drawn", d.arg()))
	}
	if cards, some := t.cards(t.grid(soloist)); !some {
		alt = append(alt, t.Say("alt.your_empty"))
	} else if !t.full() {
		alt = append(alt, t.Say("alt.your_grid", cards))
	}
	if t.scored() > 0 {
		alt = append(alt, t.Say("alt.your_numbers", words.Arg("numbers", words.List(t.Voice, t.numerals(soloist)))))
	}
	return &games.Picture{Alt: t.Sentences(alt...), Draw: t.drawSolo, Complete: true}
}

func (t teller) drawSolo([]string) image.Image {
	const digitsX, digitsWidth, discardX, numberX = 146, 170, 334, 340
	s, layout := t.newSheet(t.Rules.rounds()+1, 48), gridLayout{rules: t.Rules, x: 84, width: 34}
	s.Heading(string(t.heading()), t.Plain("daily.sum", words.Arg("sum", t.sum())))
	s.letters(layout)
	for round, row := range s.rows[:t.Rules.rounds()] {
		playing := round == t.round() && !t.full()
		s.tray(row, playing)
		s.Text(t.Plain("caption.round", roundArg(round)), draw.Pt(nameX+4, row.Center().Y), caption)
		var g grid
		if round <= t.round() {
			g = t.Grids[round][soloist]
		}
		s.grid(layout, row, g, false)
		if playing {
			s.turnedUp(layout, row, t.drawn[soloist])
		}
		if round < t.scored() {
			s.Text(t.Rules.numeral(g.number()), draw.Pt(numberX, row.Center().Y), draw.Large.In(draw.Chalk).Righted())
		}
	}
	foot := s.rows[t.Rules.rounds()]
	s.Fit(t.digitsCaption(), draw.Area(nameX, foot.Y, digitsX-nameX, foot.H), caption)
	if !t.forgets() {
		s.digits(t.view, soloist, draw.Area(digitsX, foot.Y, digitsWidth, foot.H), draw.Title.In(draw.Chalk))
	}
	s.discardMark(&t.table, soloist, draw.Pt(discardX, foot.Center().Y))
	return s.Image()
}
