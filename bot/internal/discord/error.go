package discord

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// ErrTokenRefused means that Discord does not accept the bot's token. Errors
// from a Client and a Gateway match it with [errors.Is].
var ErrTokenRefused = errors.New("the bot token was refused by Discord: " +
	"get a new one at https://discord.com/developers/applications (Bot, then Reset Token) and set DISCORD_TOKEN")

// Code is the reason that Discord gives for a refusal.
type Code int

// The codes that the bot acts on. What it does when a message is refused with one is in outbox/refusals.go.
const (
	UnknownChannel             Code = 10003
	UnknownGuild               Code = 10004
	UnknownMessage             Code = 10008
	UnknownUser                Code = 10013
	UnknownWebhook             Code = 10015
	UnknownInteraction         Code = 10062
	TooManyOldEdits            Code = 30046
	OpeningDMsTooFast          Code = 40003
	RequestTooLarge            Code = 40005
	AlreadyAcknowledged        Code = 40060
	TooManyFollowUps           Code = 40094
	MissingAccess              Code = 50001
	AnothersMessage            Code = 50005
	CannotDM                   Code = 50007
	NotATextChannel            Code = 50008
	MissingPermissions         Code = 50013
	WrongChannelType           Code = 50024
	InvalidWebhookToken        Code = 50027
	InvalidBody                Code = 50035
	ThreadArchived             Code = 50083
	EntryPointOmitted          Code = 50240
	NoSharedGuild              Code = 50278
	ThreadExists               Code = 160004
	ThreadLocked               Code = 160005
	TooManyThreads             Code = 160006
	TooManyAnnouncementThreads Code = 160007
	BlockedByAutoMod           Code = 200000
	TitleBlockedByAutoMod      Code = 200001
)

// Error is a failed call. Every error from a Client is one.
type Error struct {
	// Op names the call, as in "post".
	Op string
	// Status is the HTTP status. It is zero when no whole answer came, and
	// then the call may or may not have taken effect.
	Status int
	Code   Code
	// RetryAfter is how long a rate limit lasts. It is set when Status is 429 and
	// for OpeningDMsTooFast, but for TooManyOldEdits only if Discord names a wait.
	RetryAfter time.Duration
	// Unsent says that the client held the call back, so Discord never saw it.
	Unsent bool

	detail string
	cause  error
}

func (e *Error) Error() string {
	var text strings.Builder
	text.WriteString(e.Op)
	if e.Status != 0 {
		fmt.Fprintf(&text, ": HTTP %d", e.Status)
	}
	if e.Code != 0 {
		fmt.Fprintf(&text, ", code %d", e.Code)
	}
	if e.RetryAfter > 0 {
		fmt.Fprintf(&text, ", retry after %v", e.RetryAfter)
	}
	if e.detail != "" {
		text.WriteString(": " + e.detail)
	}
	return text.String()
}

// Unwrap returns ErrTokenRefused, the context's error, or nil.
func (e *Error) Unwrap() error { return e.cause }

// Temporary reports whether the same call may well succeed later.
func (e *Error) Temporary() bool {
	return e.Status == 0 || e.RetryAfter > 0 || e.Status >= http.StatusInternalServerError
}

// CodeOf returns the Code in err, or zero.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return 0
}

// Temporary reports whether err is a temporary Error.
func Temporary(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Temporary()
}

// RetryAfter returns how long the rate limit in err lasts, or zero.
func RetryAfter(err error) time.Duration {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.RetryAfter
	}
	return 0
}
