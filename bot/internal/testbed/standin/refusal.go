package standin

import (
	"cmp"
	"fmt"
	"net/http"
)

// Code is one of Discord's JSON error codes.
type Code int

// The error codes that the stand-in gives or that a bot must expect.
const (
	UnknownChannel      Code = 10003
	UnknownServer       Code = 10004
	UnknownMessage      Code = 10008
	UnknownUser         Code = 10013
	UnknownWebhook      Code = 10015
	UnknownInteraction  Code = 10062
	ExplicitContent     Code = 20009
	TooManyEdits        Code = 30046
	OpeningDMsTooFast   Code = 40003
	TooLarge            Code = 40005
	ForumRefusesMessage Code = 40058
	AlreadyAnswered     Code = 40060
	TagRequired         Code = 40067
	TooManyFollowUps    Code = 40094
	MissingAccess       Code = 50001
	NotTheAuthor        Code = 50005
	EmptyMessage        Code = 50006
	CannotDM            Code = 50007
	MissingPermissions  Code = 50013
	WrongChannelKind    Code = 50024
	InvalidWebhookToken Code = 50027
	InvalidBody         Code = 50035
	ThreadArchived      Code = 50083
	EntryPointRemoved   Code = 50240
	NoSharedServer      Code = 50278
	ReplyNeedsHistory   Code = 160002
	ThreadExists        Code = 160004
	ThreadLocked        Code = 160005
	TooManyThreads      Code = 160006
	BlockedByAutoMod    Code = 200000
	TitleBlocked        Code = 200001
	UploadsLimited      Code = 400001
)

var codes = map[Code]struct {
	status  int
	message string
}{
	UnknownChannel:      {http.StatusNotFound, "Unknown Channel"},
	UnknownServer:       {http.StatusNotFound, "Unknown Guild"},
	UnknownMessage:      {http.StatusNotFound, "Unknown Message"},
	UnknownUser:         {http.StatusNotFound, "Unknown User"},
	UnknownWebhook:      {http.StatusNotFound, "Unknown Webhook"},
	UnknownInteraction:  {http.StatusNotFound, "Unknown interaction"},
	ExplicitContent:     {http.StatusBadRequest, "Explicit content cannot be sent to the desired recipient(s)"},
	UploadsLimited:      {http.StatusForbidden, "Access to file uploads has been limited for this guild"},
	TooManyEdits:        {http.StatusTooManyRequests, "Too many edits to old messages"},
	OpeningDMsTooFast:   {http.StatusBadRequest, "You are opening direct messages too fast"},
	TooLarge:            {http.StatusRequestEntityTooLarge, "Request entity too large"},
	ForumRefusesMessage: {http.StatusBadRequest, "Cannot send a message in a forum channel"},
	AlreadyAnswered:     {http.StatusBadRequest, "Interaction has already been acknowledged"},
	TagRequired:         {http.StatusBadRequest, "A tag is required to create a forum post in this channel"},
	TooManyFollowUps:    {http.StatusBadRequest, "This interaction has hit the maximum number of follow up messages"},
	MissingAccess:       {http.StatusForbidden, "Missing Access"},
	NotTheAuthor:        {http.StatusForbidden, "Cannot edit a message authored by another user"},
	EmptyMessage:        {http.StatusBadRequest, "Cannot send an empty message"},
	CannotDM:            {http.StatusForbidden, "Cannot send messages to this user"},
	MissingPermissions:  {http.StatusForbidden, "Missing Permissions"},
	WrongChannelKind:    {http.StatusBadRequest, "Cannot execute action on this channel type"},
	InvalidWebhookToken: {http.StatusUnauthorized, "Invalid Webhook Token"},
	InvalidBody:         {http.StatusBadRequest, "Invalid Form Body"},
	ThreadArchived:      {http.StatusBadRequest, "Thread is archived"},
	EntryPointRemoved:   {http.StatusBadRequest, "You cannot remove this app's Entry Point command in a bulk update operation"},
	NoSharedServer:      {http.StatusForbidden, "Cannot send messages to this user due to having no mutual guilds"},
	ReplyNeedsHistory:   {http.StatusBadRequest, "Cannot reply without permission to read message history"},
	ThreadExists:        {http.StatusBadRequest, "A thread has already been created for this message"},
	ThreadLocked:        {http.StatusForbidden, "Thread is locked"},
	TooManyThreads:      {http.StatusBadRequest, "Maximum number of active threads reached"},
	BlockedByAutoMod:    {http.StatusBadRequest, "Message was blocked by automatic moderation"},
	TitleBlocked:        {http.StatusBadRequest, "Title was blocked by automatic moderation"},
}

// refusal is an error for the bot. One with a reason is a Violation.
type refusal struct {
	Fault
	reason string
}

func refuse(code Code) *refusal { return &refusal{Fault: Fault{Code: code}} }

func refuseStatus(status int) *refusal { return &refusal{Fault: Fault{Status: status}} }

func violation(code Code, format string, args ...any) *refusal {
	return &refusal{Fault{Code: code}, fmt.Sprintf(format, args...)}
}

func (r *refusal) status() int {
	if r.RetryAfter > 0 {
		return cmp.Or(r.Status, http.StatusTooManyRequests)
	}
	return cmp.Or(r.Status, codes[r.Code].status, http.StatusBadRequest)
}

func (r *refusal) leadsToBan() bool {
	status := r.status()
	return status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusTooManyRequests && !r.Shared
}

func (r *refusal) write(w http.ResponseWriter) {
	status := r.status()
	body := struct {
		Message    string   `json:"message"`
		Code       Code     `json:"code"`
		RetryAfter *float64 `json:"retry_after,omitempty"`
		Global     *bool    `json:"global,omitempty"`
	}{Code: r.Code}
	body.Message = joinSome(": ", cmp.Or(codes[r.Code].message, fmt.Sprintf("%d: %s", status, http.StatusText(status))), r.reason)
	if status == http.StatusTooManyRequests {
		if !r.Ban {
			body.RetryAfter, body.Global = new(r.RetryAfter.Seconds()), &r.Global
		}
		r.rateLimitHeaders(w.Header())
	}
	if r.NotJSON {
		http.Error(w, http.StatusText(status), status)
		return
	}
	writeJSON(w, status, body)
}
