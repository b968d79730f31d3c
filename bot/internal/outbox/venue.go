package outbox

import (
	"cmp"
	"slices"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/store/model"
)

const (
	// TokenLife is how long an interaction's token is trusted: a minute less than Discord allows.
	TokenLife = 14 * time.Minute
	// tokenAge is when a board that lives on tokens starts looking for a newer one.
	tokenAge = 10 * time.Minute
	// followUps is how many of a token's five are left to the outbox. The click's own answer may take two.
	followUps = 3
	// freshTime is how long a click vouches for the bot's right to post in its channel.
	freshTime = 10 * time.Second
)

// Kind says who sees a venue's messages, and how they can be reached.
type Kind string

// The kinds of venue.
const (
	Server    Kind = ""          // shared; the bot is there, so channel routes reach it
	Guest     Kind = "guest"     // shared; the bot is not there, so only tokens reach it
	BotDM     Kind = "dm"        // one person's DMs with the bot
	Ephemeral Kind = "ephemeral" // one person's ephemeral message, wherever they last asked for it
)

// Venue is where a table is played.
type Venue struct {
	Kind    Kind            `json:"kind,omitzero"`
	Guild   model.GuildID   `json:"guild,omitzero"` // empty in DMs of any sort
	Channel model.ChannelID `json:"channel,omitzero"`
	Thread  model.ChannelID `json:"thread,omitzero"` // the table's own
}

// Here is where the board goes.
func (v Venue) Here() model.ChannelID { return cmp.Or(v.Thread, v.Channel) }

// Solo reports whether the table is one private message, which is its lobby, its panel and its result.
func (v Venue) Solo() bool { return v.Kind == BotDM || v.Kind == Ephemeral }

// Home is the server that the table's games count in. Only one that has the bot is a home.
func (v Venue) Home() model.GuildID {
	if v.Kind == Server {
		return v.Guild
	}
	return ""
}

// Obstacle is what keeps posts out of a channel in which no permission seems to be missing.
type Obstacle string

// The obstacles.
const (
	Unknown       Obstacle = "no_access"
	PrivateThread Obstacle = "private_thread"
	LockedThread  Obstacle = "locked_thread"
	VoiceChat     Obstacle = "voice_chat"
)

// grant is an interaction's token that edits one message, outside the global limit.
type grant struct {
	token    discord.Token
	at       time.Time // of its click
	followUp MessageID // if the message is not the token's original
}

func (o *Outbox) live(g grant) bool { return !g.at.IsZero() && o.waits(g.at.Add(TokenLife)) }

func (o *Outbox) young(g grant) bool { return !g.at.IsZero() && o.waits(g.at.Add(tokenAge)) }

// spare is the token of a person's last click in a channel, which can add messages there.
type spare struct {
	grant
	user    model.UserID
	channel model.ChannelID
	left    int
	muted   bool // what it adds is seen by its person alone
}

// spare finds the newest token that can add a message to the board's channel:
// a private one for a person or, if none is named, one for all to see.
func (o *Outbox) spare(user model.UserID) *spare {
	for i, s := range slices.Backward(o.spares) {
		public := user == "" && !s.muted && s.channel == o.s.Venue.Here() && len(o.s.Lacks) == 0
		if (public || s.user == user) && s.left > 0 && o.live(s.grant) {
			return &o.spares[i]
		}
	}
	return nil
}

func (o *Outbox) keepSpare(s spare) {
	const most = 8 // onlookers tap too
	o.spares = slices.DeleteFunc(o.spares, func(old spare) bool { return old.user == s.user })
	o.spares = append(o.spares[max(0, len(o.spares)-most):], s)
}

// routes reports whether the channel's routes are worth trying.
func (o *Outbox) routes() bool { return o.s.Venue.Kind == Server && !o.waits(o.s.Barred.At) }

// onTokens reports whether the board depends on its players' taps.
func (o *Outbox) onTokens() bool { return o.s.Venue.Kind == Guest || o.s.Barred.Tries > 0 }

// Parked reports whether the channel's messages are waiting for someone to mend something.
func (o *Outbox) Parked() bool {
	for _, r := range o.s.Retries {
		if r.Parked {
			return true
		}
	}
	return o.s.Barred.Tries > 0 && !o.tapsReach()
}

// tapsReach reports whether a token can show the board. Where an admin has taken a permission away, none is used so.
func (o *Outbox) tapsReach() bool {
	return len(o.s.Lacks) == 0 && (o.live(o.s.Board.grant) || o.spare("") != nil)
}

// Sight says how well the players can be shown the board, and called.
func (o *Outbox) Sight() table.Visibility {
	if o.Parked() || o.onTokens() && o.spare("") == nil {
		return table.Unreachable
	}
	for purpose, r := range o.s.Retries {
		if purpose != Tidy && r.Tries > 0 {
			return table.Doubtful // if Discord is failing our messages, it may be failing taps too
		}
	}
	return table.Visible
}

// Situation is what a table's messages have to say, or leave out, because of where they go.
type Situation struct {
	Venue    Venue
	Board    MessageID // empty while a new one is on its way
	Mishaps  []table.Note
	Obstacle Obstacle // set while play goes on by taps because of it
	Lacks    []string
	Parked   bool
	NoFiles  bool
	Nameless bool
}

// Situation copies it out.
func (o *Outbox) Situation() Situation {
	s := Situation{
		Venue: o.s.Venue, Board: o.s.Board.Message, Mishaps: o.s.Mishaps,
		Lacks: o.s.Lacks, Parked: o.Parked(), NoFiles: o.s.NoFiles, Nameless: o.s.Nameless,
	}
	if o.s.Venue.Kind == BotDM {
		s.Board = o.s.Panels[0].Message
	}
	if o.s.Barred.Tries > 0 && len(o.s.Lacks) == 0 {
		s.Obstacle = cmp.Or(o.s.Obstacle, Unknown)
	}
	return s
}
