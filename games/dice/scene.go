package dice

import (
	"facedown/games"
	"facedown/games/words"
)

// toldBids is how many of a round's bids are told, so that the longest round fits a message.
const toldBids = 12

// keycaps words dice as emoji, which a phone shows larger than Unicode's dice.
func keycaps(dice ...int) (text games.Text) {
	for _, die := range dice {
		text += games.Say("%d\ufe0f\u20e3", die)
	}
	return text
}

func (b bid) text() games.Text    { return games.Say("%d×%s", b.Count, keycaps(b.Face)) }
func bidArg(b bid) words.Argument { return words.Arg("bid", b.text()) }

// showsCall reports whether the last call is still on show. It outlasts the
// opening bid, which a computer makes within a second.
func (t table) showsCall() bool { return t.Call != nil && len(t.Bids) < 2 }

func (v view) Scene() games.Scene {
	w := catalogue.In(v.language)
	scene := games.Scene{
		Chapter: v.Round,
		Story:   games.Lines(v.opening(w), v.tellBids(w, toldBids)),
		Latest:  v.tellBids(w, 1),
		Phase:   w.Say("phase.round", words.Arg("round", v.Round+1), words.N(v.inPlay())),
		Out:     v.seat >= 0 && v.Left[v.seat] == 0 && !v.over(),
	}
	if v.showsCall() && v.seat != v.Turn && !v.over() {
		scene.Latest = games.Lines(v.tellCall(w), v.verdict(w), scene.Latest)
	} else if v.showsCall() && len(v.Bids) == 0 {
		scene.Latest = v.verdict(w) // beside the buttons or the result, a phone has room for no more
	}
	for seat, left := range v.Left {
		score := w.Say("score.out")
		if left > 0 {
			score = w.Say("dice", words.N(left))
			scene.Position = games.Lines(scene.Position, w.Say("hand", words.Who(games.Seat(seat)), words.Arg("dice", score)))
		}
		scene.Scores = append(scene.Scores, score)
	}
	if v.over() {
		scene.Phase, scene.Position = w.Say("phase.over"), ""
	} else {
		scene.Secrets, scene.Tip = v.secrets(w), v.tip(w)
	}
	scene.Picture = v.picture(w, games.Lines(scene.Phase, scene.Position))
	return scene
}

// opening tells what began this chapter: the deal, or a call with all of its dice.
func (v view) opening(w *words.Voice) games.Text {
	if v.Call == nil {
		return w.Say("story.start")
	}
	return games.Lines(v.tellCall(w), tellHands(w, v.Call.Dice), v.verdict(w))
}

func (v view) tellCall(w *words.Voice) games.Text {
	c := v.Call
	key := "story.call"
	if c.Bid.highest(v.inPlay() + 1) {
		key = "story.forced"
	}
	return w.Say(key, words.Who(c.Seat), words.Arg("bidder", c.Bid.Seat), bidArg(c.Bid))
}

func (v view) verdict(w *words.Voice) games.Text {
	c := v.Call
	truth, loss := "story.true", "story.loses"
	if c.Found < c.Bid.Count {
		truth = "story.lie"
	}
	if v.Left[c.Loser] == 0 {
		loss = "story.out"
	}
	found := bid{Count: c.Found, Face: c.Bid.Face}
	return w.Sentences(w.Say(truth, words.Arg("found", found.text())), w.Say(loss, words.Who(c.Loser)))
}

func tellHands(w *words.Voice, hands [][]int) (text games.Text) {
	for seat, hand := range hands {
		if len(hand) > 0 {
			text = games.Lines(text, w.Say("hand", words.Who(games.Seat(seat)), words.Arg("dice", keycaps(hand...))))
		}
	}
	return text
}

// tellBids tells the round's latest bids.
func (v view) tellBids(w *words.Voice, most int) (text games.Text) {
	for _, b := range v.Bids[max(0, len(v.Bids)-most):] {
		text = games.Lines(text, w.Say("story.bid", words.Who(b.Seat), bidArg(b)))
	}
	return text
}

func (v view) secrets(w *words.Voice) games.Text {
	if len(v.own) > 0 {
		return w.Say("own", words.Arg("dice", keycaps(v.own...)))
	}
	return tellHands(w, v.all)
}

func (v view) tip(w *words.Voice) games.Text {
	var ones games.Text
	if v.Wild {
		ones = w.Say("ones.wild")
	}
	switch {
	case v.Round > 0:
		return ones
	case len(v.Bids) == 0:
		return w.Sentences(w.Say("tip.bid"), ones)
	}
	return w.Sentences(w.Say("tip.call"), ones)
}
