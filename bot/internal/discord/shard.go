package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	// steady is how long a connection must last for its drop to count as a first.
	steady = 30 * time.Second
	// resumeAttempts is how often a session is tried before it is given up.
	resumeAttempts = 3
)

// The close codes that call for more than resuming.
const (
	closeAuthenticationFailed = 4004
	closeInvalidSequence      = 4007
	closeSessionTimedOut      = 4009
	closeInvalidShard         = 4010
	closeShardingRequired     = 4011
	closeDisallowedIntents    = 4014
)

var errReshard = errors.New("the gateway refuses this number of shards")

// shard keeps one of the gateway's connections up.
type shard struct {
	gateway    *Gateway
	budget     *budget
	events     *dispatcher
	background *sync.WaitGroup
	log        *slog.Logger
	id, count  int
	address    string

	mu      sync.Mutex
	conn    *discordgo.Session // the only one whose events count
	link    *link              // its latest socket
	live    bool               // the link has not been dropped
	upSince time.Time
	lost    bool // the log last said so
	session resumable
	handled chan struct{} // closed when the last ordered event has been handled
}

// resumable is what it takes to carry a session on. The zero value is none.
type resumable struct {
	id, address string
	attempts    int // since it was last up
}

// run reconnects until ctx ends or Discord refuses the bot for good.
func (s *shard) run(ctx context.Context) error {
	for drops := 1; ; drops++ {
		if s.session.id == "" {
			if err := s.budget.await(ctx, s.id); err != nil {
				return err
			}
		}
		s.upSince = time.Time{}
		s.session.attempts++
		reason := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := fatal(reason); err != nil {
			return err
		}
		if endsSession(reason) || s.session.attempts >= resumeAttempts {
			s.session = resumable{}
		}
		wasUp := !s.upSince.IsZero()
		switch {
		case wasUp && s.gateway.clock.Since(s.upSince) >= steady:
			drops = 1
		case !wasUp && errors.Is(reason, errSessionOver) && drops == 2:
			// A refused resume is part of the first drop, not a second.
			s.log.InfoContext(ctx, "starting a new gateway session")
			continue
		}
		level, wait := slog.LevelInfo, reconnectWait(drops)
		if wait > 0 {
			level = slog.LevelWarn
		}
		s.lost = true
		s.log.Log(ctx, level, "gateway connection lost", "reason", reason, "retry_in", wait)
		if !sleep(ctx, s.gateway.clock, wait) {
			return ctx.Err()
		}
	}
}

func closeCode(reason error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](reason); ok {
		return closed.Code
	}
	return 0
}

// fatal returns an error if connecting in the same way cannot succeed.
func fatal(reason error) error {
	switch code := closeCode(reason); {
	case code == closeAuthenticationFailed:
		return ErrTokenRefused
	case code == closeShardingRequired:
		return errReshard
	case code >= closeInvalidShard && code <= closeDisallowedIntents:
		return fmt.Errorf("the gateway refuses this bot (%w): check for a newer Facedown", reason)
	default:
		return nil
	}
}

func endsSession(reason error) bool {
	code := closeCode(reason)
	return errors.Is(reason, errSessionOver) || code == closeInvalidSequence || code == closeSessionTimedOut
}

func (s *shard) attach(conn *discordgo.Session, l *link) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.conn, s.link, s.live = conn, l, true
}

// detach leaves the shard's session, upSince and lost to run, until the next attach.
func (s *shard) detach() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.upSince.IsZero() {
		s.gateway.connected.Add(-1)
	}
	s.live = false
}

// receive takes an event from discordgo's reading goroutine, and never blocks.
func (s *shard) receive(from *discordgo.Session, event *discordgo.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// What comes from a dropped link still counts: a resume will not bring it again.
	switch {
	case from != s.conn:
	case event.Type == interactionEvent: // too long for the link to take, or sent in fragments
		s.events.interaction(event.RawData)
	case event.Type == "READY" && s.live:
		s.ready(event.RawData)
	case event.Type == "RESUMED" && s.live:
		s.up()
	default:
		s.changed(event.Struct)
	}
}

func (s *shard) up() {
	s.link.established()
	if s.upSince.IsZero() {
		s.upSince = s.gateway.clock.Now()
		s.gateway.connected.Add(1)
	}
	if s.lost {
		s.log.Info("gateway connection is back")
	}
	s.session.attempts, s.lost = 0, false
}

func (s *shard) ready(data []byte) {
	var p struct {
		SessionID   string    `json:"session_id"`
		ResumeURL   string    `json:"resume_gateway_url"`
		Application created   `json:"application"`
		User        created   `json:"user"`
		Guilds      []created `json:"guilds"`
	}
	if err := json.Unmarshal(data, &p); err != nil {
		s.link.drop(fmt.Errorf("reading READY: %w", err))
		return
	}
	s.session.id, s.session.address = p.SessionID, p.ResumeURL
	s.gateway.client.self.Store(p.User.ID)
	s.up()

	ready := Ready{App: cmp.Or(p.Application.ID, p.User.ID), Shard: s.id, Shards: s.count}
	listed := make(map[ID]bool, len(p.Guilds))
	for _, guild := range p.Guilds {
		listed[guild.ID] = true
		s.gateway.guilds.Store(guild.ID, nil)
		ready.Guilds = append(ready.Guilds, guild.ID)
	}
	for key := range s.gateway.guilds.Range {
		if guild, _ := key.(ID); guild.Shard(s.count) == s.id && !listed[guild] {
			s.gateway.guilds.Delete(guild)
		}
	}
	inOrder(s, s.events.handlers.Ready, ready)
}

// changed passes on news of guilds and channels.
func (s *shard) changed(event any) {
	s.gateway.rearrange(event)
	handlers := s.events.handlers
	switch e := event.(type) {
	case *discordgo.GuildCreate:
		if e.Guild != nil {
			s.arrived(e.Guild)
		}
	case *discordgo.GuildDelete:
		switch {
		case e.Guild == nil:
		case e.Unavailable:
			inOrder(s, handlers.GuildDown, ID(e.ID))
		default:
			s.gateway.guilds.Delete(ID(e.ID))
			inOrder(s, handlers.GuildRemoved, ID(e.ID))
		}
	case *discordgo.ChannelDelete:
		if e.Channel != nil {
			inOrder(s, handlers.ChannelDeleted, ID(e.ID))
		}
	case *discordgo.ThreadDelete:
		if e.Channel != nil {
			inOrder(s, handlers.ChannelDeleted, ID(e.ID))
		}
	}
}

func (s *shard) arrived(guild *discordgo.Guild) {
	id, handlers := ID(guild.ID), s.events.handlers
	if _, known := s.gateway.guilds.Swap(id, newLayout(guild)); !known {
		inOrder(s, handlers.GuildJoined, id)
	}
	if guild.Unavailable {
		inOrder(s, handlers.GuildDown, id)
		return
	}
	inOrder(s, handlers.GuildUp, id)
	// discordgo hands over what it could not decode too, and then the list may be empty.
	if len(guild.Channels) == 0 || handlers.GuildChannels == nil {
		return
	}
	channels := make([]ID, 0, len(guild.Channels))
	for _, channel := range guild.Channels {
		channels = append(channels, ID(channel.ID))
	}
	inOrder(s, func(ctx context.Context, id ID) { handlers.GuildChannels(ctx, id, channels) }, id)
}

// inOrder calls handle once the shard's earlier ordered events are handled.
func inOrder[Event any](s *shard, handle func(context.Context, Event), event Event) {
	if handle == nil {
		return
	}
	earlier, done := s.handled, make(chan struct{})
	s.handled = done
	s.events.start(func() {
		defer close(done)
		if earlier != nil {
			<-earlier
		}
		handle(s.events.ctx, event)
	})
}
