package table

import "strconv"

// Refusal is an error for a player: it says what to do next, and nothing was changed.
type Refusal string //nolint:errname // to a player it is no error

func (r Refusal) Error() string { return string(r) }

// The refusals that callers tell apart or give themselves.
const (
	ErrGone       Refusal = "That table is gone. Open a new one with `/play`."
	ErrNeedsPanel Refusal = "Tap **Play** to make that move."
	ErrIllegal    Refusal = "That is not one of your choices, so nothing was played."
)

const (
	errOver        Refusal = "That game is over, so nothing was changed. Open a new one with `/play`."
	errNotSeated   Refusal = "You have no seat at this table, but you are welcome to watch. Open your own with `/play`."
	errNotStarted  Refusal = "This game has not started yet. Tap **Join**, then **Start**."
	errStarted     Refusal = "This game has already started. `/table show` brings its board back, and `/play` opens another."
	errNotJoined   Refusal = "Tap **Join** first."
	errJoined      Refusal = "You already have a seat here. Tap **Start** when everyone is in."
	errFull        Refusal = "This table is full. Its host can free a seat, or you can open another with `/play`."
	errNotHost     Refusal = "Only the host can do that. To give up your own seat, tap **Leave**."
	errSeatMoved   Refusal = "The seats have just changed. Look again, and pick once more."
	errStale       Refusal = "That button was for an earlier move, so nothing was played."
	errNotYours    Refusal = "It is not your move, so nothing was played."
	errPaused      Refusal = "The game is paused. Tap **Resume** to play on."
	errNotPaused   Refusal = "The game is not paused: play on."
	errNobodyLate  Refusal = "Nobody else is holding the game up just now."
	errTooSoon     Refusal = "Give them a little longer: the wait can be cut short once half their time is gone."
	errOutnumbered Refusal = "Most of the table is still thinking, so the clock decides."
	errJustShown   Refusal = "The board has only just been brought back. Look for it just above."
	errVoteOver    Refusal = "That vote is over, so nothing was changed. `/table` starts another."
	errNoCoach     Refusal = "Hints are for games that you start alone against computers."
	errNoRecord    Refusal = "That game has not been played to its end, so its secrets stay secret."
	errNoRematch   Refusal = "A rematch is for those who played this game to its end. Open your own table with `/play`."
)

func tooMany(limit int, where, advice string) Refusal {
	return Refusal(strconv.Itoa(limit) + " tables at once is the limit " + where + ". " + advice)
}

var (
	errPersonFull  = tooMany(MaxPerPerson, "for one person", "Finish one, or leave one with `/table leave`.")
	errChannelFull = tooMany(MaxPerChannel, "for one channel", "Use another channel, or wait for a game to end.")
	errGuildFull   = tooMany(MaxPerGuild, "for one server", "Wait for a game to end, or ask an admin to end one.")
)
