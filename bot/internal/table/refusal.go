package table

// Refusal is an error for a player, after which nothing was changed. It is
// the key of a sentence, which package screen words.
type Refusal string //nolint:errname // to a player it is no error

func (r Refusal) Error() string { return string(r) }

// The refusals that callers tell apart or give themselves.
const (
	ErrGone        Refusal = "refusal.gone"
	ErrHadBreak    Refusal = "refusal.had_break"
	ErrNoVacancy   Refusal = "refusal.no_vacancy"
	ErrNoSpareSeat Refusal = "refusal.no_spare_seat"
	ErrEmbargo     Refusal = "refusal.embargo" // others may still play the deal
	ErrJustShown   Refusal = "refusal.just_shown"
	ErrIllegal     Refusal = "refusal.illegal"
	ErrBadOptions  Refusal = "refusal.bad_options"
	ErrPersonFull  Refusal = "refusal.person_full"
	ErrChannelFull Refusal = "refusal.channel_full"
	ErrGuildFull   Refusal = "refusal.guild_full"
)

const (
	errOver        Refusal = "refusal.over"
	errNotSeated   Refusal = "refusal.not_seated"
	errNotStarted  Refusal = "refusal.not_started"
	errStarted     Refusal = "refusal.started"
	errNotJoined   Refusal = "refusal.not_joined"
	errJoined      Refusal = "refusal.joined"
	errFull        Refusal = "refusal.full"
	errFreed       Refusal = "refusal.freed"
	errHadSeat     Refusal = "refusal.had_seat"
	errSwitched    Refusal = "refusal.switched"
	errTooMany     Refusal = "refusal.too_many"
	errDayOver     Refusal = "refusal.day_over"
	errOut         Refusal = "refusal.out"
	errNotHost     Refusal = "refusal.not_host"
	errSeatMoved   Refusal = "refusal.seat_moved"
	errStale       Refusal = "refusal.stale"
	errNotYours    Refusal = "refusal.not_yours"
	errPaused      Refusal = "refusal.paused"
	errNotPaused   Refusal = "refusal.not_paused"
	errNobodyLate  Refusal = "refusal.nobody_late"
	errTooSoon     Refusal = "refusal.too_soon"
	errOutnumbered Refusal = "refusal.outnumbered"
	errOtherVote   Refusal = "refusal.other_vote"
	errNoClock     Refusal = "refusal.no_clock"
	errVoteOver    Refusal = "refusal.vote_over"
	errNoCoach     Refusal = "refusal.no_coach"
	errNoRecord    Refusal = "refusal.no_record"
	errNoRematch   Refusal = "refusal.no_rematch"
)

// How many tables may be open at once.
const (
	MaxPerPerson  = 25 // as many as one menu can ask about
	MaxPerChannel = 100
	MaxPerGuild   = 500
)
