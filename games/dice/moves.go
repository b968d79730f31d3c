package dice

import "facedown/games"

// A move is a call, or one of the usual bids, or a range of counts and then a
// bid in it. A bid's pick is ten times its count plus its face, so higher bids
// have higher picks. A range's is rangePick plus its lowest count.
const (
	callPick  = 0
	rangePick = 1000
)

func (b bid) pick() int  { return 10*b.Count + b.Face }
func bidOf(pick int) bid { return bid{Count: pick / 10, Face: pick % 10} }

func (t table) lowestFace() int {
	if t.Wild {
		return 2
	}
	return 1
}

// leastCount is the lowest count that may be bid on a face.
func (t table) leastCount(face int) int {
	last := t.lastBid()
	if face > last.Face {
		return last.Count
	}
	return last.Count + 1
}

// usualCount is the count of a face's one-tap bid: the least raise or, to open,
// a little under what the dice are likely to show.
func (t table) usualCount(face int) int {
	if len(t.Bids) > 0 {
		return t.leastCount(face)
	}
	if t.Wild {
		return max(1, t.inPlay()/4)
	}
	return max(1, t.inPlay()/8)
}

// ranges says how the other bids are divided: from which count on, and how many counts fit one step.
func (t table) ranges() (from, size int) {
	from = t.leastCount(faces) // no face can be bid at a lower count than the highest can
	if from == t.usualCount(faces) {
		from++
	}
	return from, games.MaxChoices / (faces + 1 - t.lowestFace())
}

// firstPicks lists the usual bids, the call and the ranges.
func (t table) firstPicks() []int {
	picks, dice := make([]int, 0, 2*faces), t.inPlay()
	for face := t.lowestFace(); face <= faces; face++ {
		if count := t.usualCount(face); count <= dice {
			picks = append(picks, bid{Count: count, Face: face}.pick())
		}
	}
	if len(t.Bids) > 0 {
		picks = append(picks, callPick)
	}
	from, size := t.ranges()
	for count := from; count <= dice; count += size {
		picks = append(picks, rangePick+count)
	}
	return picks
}

// bidsFrom lists the bids in the range that starts at a count, but for the usual ones.
func (t table) bidsFrom(from int) (picks []int) {
	for count := from; count <= t.rangeEnd(from); count++ {
		for face := t.lowestFace(); face <= faces; face++ {
			if count >= t.leastCount(face) && count != t.usualCount(face) {
				picks = append(picks, bid{Count: count, Face: face}.pick())
			}
		}
	}
	return picks
}

func (t table) rangeEnd(from int) int {
	_, size := t.ranges()
	return min(from+size-1, t.inPlay())
}

// moveOf is the one move that makes a legal bid.
func (t table) moveOf(b bid) games.Move {
	if b.Count == t.usualCount(b.Face) {
		return games.Move{b.pick()}
	}
	from, size := t.ranges()
	return games.Move{rangePick + b.Count - (b.Count-from)%size, b.pick()}
}
