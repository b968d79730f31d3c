package standin

import (
	"encoding/json"
	"net/http"
	"strings"
)

// Route is a method and a path, spelt as in Discord's OpenAPI description.
type Route string

// The routes that the stand-in serves.
const (
	GetGateway          Route = "GET /gateway"
	GetGatewayBot       Route = "GET /gateway/bot"
	GetBotUser          Route = "GET /users/@me"
	GetApplication      Route = "GET /applications/@me"
	GetOAuthApplication Route = "GET /oauth2/applications/@me"
	GetCommands         Route = "GET /applications/{application_id}/commands"
	PutCommands         Route = "PUT /applications/{application_id}/commands"

	AnswerInteraction Route = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	GetOriginal       Route = "GET /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	EditOriginal      Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	DeleteOriginal    Route = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	CreateFollowUp    Route = "POST /webhooks/{webhook_id}/{webhook_token}"
	GetFollowUp       Route = "GET /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	EditFollowUp      Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	DeleteFollowUp    Route = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"

	CreateMessage Route = "POST /channels/{channel_id}/messages"
	ListMessages  Route = "GET /channels/{channel_id}/messages"
	GetMessage    Route = "GET /channels/{channel_id}/messages/{message_id}"
	EditMessage   Route = "PATCH /channels/{channel_id}/messages/{message_id}"
	DeleteMessage Route = "DELETE /channels/{channel_id}/messages/{message_id}"

	OpenDM                 Route = "POST /users/@me/channels"
	GetChannel             Route = "GET /channels/{channel_id}"
	EditChannel            Route = "PATCH /channels/{channel_id}"
	DeleteChannel          Route = "DELETE /channels/{channel_id}"
	StartThread            Route = "POST /channels/{channel_id}/threads"
	StartThreadFromMessage Route = "POST /channels/{channel_id}/messages/{message_id}/threads"

	// Gateway stands for the websocket in a Violation.
	Gateway Route = "gateway"

	unknownRoute Route = "unknown"
)

// Exempt reports whether the route works by an interaction's token, outside the global rate limit.
func (r Route) Exempt() bool { return strings.Contains(string(r), "_token}") }

// action performs a request. It returns what to send as JSON, or nil for 204.
type action func(*call) (any, *refusal)

func (d *Discord) handler() http.Handler {
	actions := map[Route]action{
		GetGateway:             d.getGateway,
		GetGatewayBot:          d.getGatewayBot,
		GetBotUser:             d.getBotUser,
		GetApplication:         d.getApplication,
		GetOAuthApplication:    d.getApplication,
		GetCommands:            d.getCommands,
		PutCommands:            d.putCommands,
		AnswerInteraction:      d.answerInteraction,
		GetOriginal:            d.getByToken,
		EditOriginal:           d.editByToken,
		DeleteOriginal:         d.deleteByToken,
		CreateFollowUp:         d.createFollowUp,
		GetFollowUp:            d.getByToken,
		EditFollowUp:           d.editByToken,
		DeleteFollowUp:         d.deleteByToken,
		CreateMessage:          d.createMessage,
		ListMessages:           d.listMessages,
		GetMessage:             d.getMessage,
		EditMessage:            d.editMessage,
		DeleteMessage:          d.deleteMessage,
		GetMember:              d.getMember,
		OpenDM:                 d.openDM,
		GetChannel:             d.getChannel,
		EditChannel:            d.editChannel,
		DeleteChannel:          d.deleteChannel,
		StartThread:            d.startThread,
		StartThreadFromMessage: d.startThread,
	}
	mux := http.NewServeMux()
	for route, act := range actions {
		method, path, _ := strings.Cut(string(route), " ")
		for _, version := range []string{"v9", "v10"} {
			mux.HandleFunc(method+" /api/"+version+path, func(w http.ResponseWriter, r *http.Request) {
				d.serve(w, &call{Request: r, route: route, template: path, v9: version == "v9"}, act)
			})
		}
	}
	mux.HandleFunc("GET /gateway", d.serveGateway)
	mux.HandleFunc("GET /gateway/{$}", d.serveGateway)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		refused := &refusal{Fault{Status: http.StatusNotFound}, "there is no route " + r.Method + " " + r.URL.Path}
		d.count(&call{route: unknownRoute}, refused)
		refused.write(w)
	})
	return mux
}

func (d *Discord) serve(w http.ResponseWriter, c *call, act action) {
	var reply any
	refused := d.admit(w, c)
	there, back := d.journey(c)
	d.travel(there)
	if refused == nil {
		c.fault = d.faultFor(c)
		hold(d, c.fault.Hold)
		refused = d.limit(c, w.Header())
	}
	if refused == nil && (!c.fault.isError() || c.fault.LoseReply) {
		reply, refused = act(c)
	}
	if refused == nil && c.fault.isError() {
		refused = &refusal{Fault: c.fault}
	}
	d.count(c, refused)
	hold(d, c.fault.HoldReply)
	d.travel(back)
	switch {
	case c.cutOff || c.fault.LoseReply && !c.fault.isError():
		panic(http.ErrAbortHandler) // This is how net/http is told to cut a connection.
	case refused != nil:
		refused.write(w)
	case reply == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		writeJSON(w, http.StatusOK, reply)
	}
}

// admit reads a request, and checks its token and its schema.
func (d *Discord) admit(w http.ResponseWriter, c *call) *refusal {
	if !c.route.Exempt() && c.route != GetGateway {
		if token, ok := strings.CutPrefix(c.Header.Get("Authorization"), "Bot "); !ok || !d.accepts(token) {
			return refuseStatus(http.StatusUnauthorized)
		}
	}
	if refused := c.read(w, &d.opts); refused != nil {
		return refused
	}
	if d.opts.DiscordJS {
		c.body = withoutIdleFields(c.body)
	}
	if d.opts.Validate != nil {
		if err := d.opts.Validate(c.Method, c.template, c.body); err != nil {
			return violation(InvalidBody, "%v", err)
		}
	}
	return nil
}

func (d *Discord) accepts(token string) bool { return token == d.opts.Token && !d.revoked.Load() }

// count records a finished request.
func (d *Discord) count(c *call, refused *refusal) {
	defer d.update()()
	d.stats.Routes[c.route]++
	if c.route.Exempt() {
		d.stats.Exempt++
	} else {
		d.stats.Limited++
	}
	if refused != nil {
		d.stats.Refused[refused.Code]++
	}
	if refused != nil && refused.leadsToBan() {
		d.stats.Invalid++
	}
	if refused != nil && refused.reason != "" {
		d.violate(Violation{Route: c.route, Reason: refused.reason, Body: string(c.body)})
	}
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // It fails only if the bot has hung up.
}
