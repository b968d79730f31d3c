package demo

import (
	"embed"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"facedown/bot/internal/testbed/standin"
)

//go:embed page
var page embed.FS

// routes serves the page and all that it asks for. There is no signing in:
// whoever has the page may be any player.
func (w *world) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(res http.ResponseWriter, req *http.Request) {
		http.ServeFileFS(res, req, page, "page/index.html")
	})
	mux.HandleFunc("GET /{file}", func(res http.ResponseWriter, req *http.Request) {
		http.ServeFileFS(res, req, page, "page/"+req.PathValue("file"))
	})
	mux.HandleFunc("GET /guide", func(res http.ResponseWriter, req *http.Request) {
		res.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(res).Encode(w.guide(req.URL.Query().Get("as"))) // it fails only if the page has gone
	})
	mux.Handle("GET /players/{player}/feed", w.asPlayer(w.serveFeed))
	mux.Handle("GET /players/{player}/files/{message}/{file}", w.asPlayer(w.serveFile))
	mux.Handle("POST /players/{player}/command", w.asPlayer(action(w.runCommand)))
	mux.Handle("POST /players/{player}/submit", w.asPlayer(action(submit)))
	mux.Handle("POST /players/{player}/tap", w.asPlayer(action(w.tap)))
	mux.Handle("POST /players/{player}/dismiss", w.asPlayer(action(w.dismiss)))
	mux.Handle("POST /players/{player}/locale", w.asPlayer(action(setLocale)))
	mux.Handle("POST /players/{player}/guests", w.asPlayer(action(w.invite)))
	return mux
}

type playerHandler func(http.ResponseWriter, *http.Request, *standin.User)

func (w *world) asPlayer(serve playerHandler) http.HandlerFunc {
	return func(res http.ResponseWriter, req *http.Request) {
		player := w.discord.User(req.PathValue("player"))
		if !slices.Contains(w.players, player) {
			http.Error(res, "There is no such player. Reload the page.", http.StatusNotFound)
			return
		}
		serve(res, req, player)
	}
}

func (w *world) serveFile(res http.ResponseWriter, req *http.Request, player *standin.User) {
	if m := w.find(player, req.PathValue("message")); m != nil {
		i := slices.IndexFunc(m.Attachments, func(a standin.Attachment) bool { return a.ID == req.PathValue("file") })
		if i >= 0 {
			res.Header().Set("Content-Type", "application/octet-stream")
			if strings.HasSuffix(m.Attachments[i].Filename, ".png") {
				res.Header().Set("Content-Type", "image/png")
			}
			_, _ = res.Write(m.Attachments[i].Data) // it fails only if the page has gone
			return
		}
	}
	// An edit can replace a picture while the page is asking for it, which is no error.
	res.WriteHeader(http.StatusNoContent)
}

// outcome answers an action. A refusal is an ordinary answer, to be shown to the player.
type outcome struct {
	Problem string           `json:"problem,omitempty"`
	Choices []standin.Choice `json:"choices,omitempty"`
	Modal   *standin.Modal   `json:"modal,omitempty"`
}

// action reads what a player wants to do, and answers once the bot has.
func action[Details any](do func(*http.Request, *standin.User, Details) (standin.Answer, error)) playerHandler {
	return func(res http.ResponseWriter, req *http.Request, player *standin.User) {
		var details Details
		err := json.NewDecoder(req.Body).Decode(&details)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			http.Error(res, "That request is too large.", http.StatusRequestEntityTooLarge)
			return
		}
		if err != nil {
			http.Error(res, "That request makes no sense. Reload the page.", http.StatusBadRequest)
			return
		}
		got, err := do(req, player, details)
		answer := outcome{Choices: got.Choices, Modal: got.Modal}
		if err != nil {
			answer.Problem = "That did not work: " + strings.TrimPrefix(err.Error(), standin.ErrImpossible.Error()+": ") + "."
		}
		res.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(res).Encode(answer) // it fails only if the page has gone
	}
}

var (
	errNoChannel = errors.New("the channel is gone")
	errNoMessage = errors.New("the message is gone")
	errNoLocale  = errors.New("there is no such language")
)

type commandDetails struct {
	Channel string            `json:"channel"`
	Name    string            `json:"name"`
	Options map[string]string `json:"options"`
	Focused string            `json:"focused"` // the option that is being typed, if choices are wanted for it
}

func (w *world) runCommand(req *http.Request, player *standin.User, c commandDetails) (standin.Answer, error) {
	w.dropOldThreads()
	channel := w.discord.Channel(c.Channel)
	if channel == nil {
		return standin.Answer{}, errNoChannel
	}
	return player.Invoke(req.Context(), standin.Invocation{Channel: channel, Path: c.Name, Options: c.Options, Focused: c.Focused})
}

type tapDetails struct {
	Message string   `json:"message"`
	ID      string   `json:"id"`
	Values  []string `json:"values"`
}

// tap reaches the bot even if the control has just been edited away, as a tap
// from a slow phone does, so that the bot's own answer is seen.
func (w *world) tap(req *http.Request, player *standin.User, t tapDetails) (standin.Answer, error) {
	w.dropOldThreads()
	m := w.find(player, t.Message)
	if m == nil {
		return standin.Answer{}, errNoMessage
	}
	return player.Click(req.Context(), standin.Click{Message: m, CustomID: t.ID, Values: t.Values, Forged: true})
}

type submitDetails struct {
	Texts []string `json:"texts"`
}

func submit(req *http.Request, player *standin.User, s submitDetails) (standin.Answer, error) {
	return player.Submit(req.Context(), s.Texts...)
}

type dismissDetails struct {
	Message string `json:"message"`
}

func (w *world) dismiss(_ *http.Request, player *standin.User, d dismissDetails) (standin.Answer, error) {
	if m := w.find(player, d.Message); m != nil {
		player.Dismiss(m)
	}
	return standin.Answer{}, nil
}

type localeDetails struct {
	Locale string `json:"locale"`
}

func setLocale(_ *http.Request, player *standin.User, l localeDetails) (standin.Answer, error) {
	if !slices.ContainsFunc(locales, func(c choice) bool { return c.Value == l.Locale }) {
		return standin.Answer{}, errNoLocale
	}
	player.SetLocale(l.Locale)
	return standin.Answer{}, nil
}

type guestDetails struct {
	Channel string `json:"channel"`
	Count   int    `json:"count"`
}

func (w *world) invite(req *http.Request, _ *standin.User, g guestDetails) (standin.Answer, error) {
	channel := w.discord.Channel(g.Channel)
	if channel == nil {
		return standin.Answer{}, errNoChannel
	}
	return standin.Answer{}, w.sendGuests(req.Context(), channel, g.Count)
}
