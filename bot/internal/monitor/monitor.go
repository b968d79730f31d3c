// Package monitor serves the bot's health and Prometheus metrics. It learns
// of the bot only through the functions that it is given.
package monitor

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"facedown/bot/internal/discord"
)

// readTimeout bounds a gauge, so that a stuck database shows as a failure.
const readTimeout = 2 * time.Second

// Gauges are read on each request, and never otherwise.
type Gauges struct {
	// Connected reports whether every shard is receiving events.
	Connected func() bool
	// Tables counts the open tables, lobbies included.
	Tables func(context.Context) (int, error)
	// Parked counts the tables whose messages Discord refuses.
	Parked func(context.Context) (int, error)
	// Writable reports whether the latest write to the database succeeded.
	Writable func() bool
	// OutboxAge is how long the oldest unsent message of any other table has waited.
	// Health reads it to see that the database answers, so it should be cheap.
	OutboxAge func(context.Context) (time.Duration, error)
}

// Monitor collects measurements, and is safe for concurrent use.
type Monitor struct {
	gauges   Gauges
	registry *prometheus.Registry
	answers  prometheus.Histogram
	errors   *prometheus.CounterVec
}

// New returns a Monitor. It opens no port until Listen is called.
func New(gauges Gauges) *Monitor {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metrics := promauto.With(registry)
	gauge := func(name, help string, read func(context.Context) (float64, error)) {
		metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 {
			ctx, cancel := context.WithTimeout(context.Background(), readTimeout)
			defer cancel()
			value, err := read(ctx)
			if err != nil {
				return math.NaN()
			}
			return value
		})
	}
	gauge("facedown_connected", "1 if every shard is connected to Discord.", func(context.Context) (float64, error) {
		if gauges.Connected() {
			return 1, nil
		}
		return 0, nil
	})
	gauge("facedown_open_tables", "Lobbies and running games.", func(ctx context.Context) (float64, error) {
		tables, err := gauges.Tables(ctx)
		return float64(tables), err
	})
	gauge("facedown_parked_tables", "Tables whose messages Discord refuses.", func(ctx context.Context) (float64, error) {
		tables, err := gauges.Parked(ctx)
		return float64(tables), err
	})
	gauge("facedown_outbox_age_seconds", "How long the oldest unsent message has waited, parked tables aside.",
		func(ctx context.Context) (float64, error) {
			age, err := gauges.OutboxAge(ctx)
			return age.Seconds(), err
		})
	return &Monitor{
		gauges:   gauges,
		registry: registry,
		answers: metrics.NewHistogram(prometheus.HistogramOpts{
			Name:    "facedown_answer_seconds",
			Help:    "Time from a click's arrival to its answer. Discord allows 3 seconds.",
			Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2, 3},
		}),
		errors: metrics.NewCounterVec(prometheus.CounterOpts{
			Name: "facedown_discord_errors_total",
			Help: "Failed requests, by HTTP status (0: no answer) and Discord's error code.",
		}, []string{"status", "code"}),
	}
}

// Answered notes how long a click took to answer.
func (m *Monitor) Answered(took time.Duration) { m.answers.Observe(took.Seconds()) }

// DiscordError counts a failed request. It fits [discord.Config.OnError].
func (m *Monitor) DiscordError(e *discord.Error) {
	m.errors.WithLabelValues(strconv.Itoa(e.Status), strconv.Itoa(int(e.Code))).Inc()
}

// Listen serves /healthz and /metrics at address until stop is called. With no
// address it serves nothing.
func (m *Monitor) Listen(ctx context.Context, address string) (stop func(), err error) {
	if address == "" {
		return func() {}, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		if e, ok := errors.AsType[*net.OpError](err); ok {
			err = e.Err
		}
		return nil, fmt.Errorf("cannot serve metrics at %s (%w): choose another metrics.listen", address, err)
	}
	server := &http.Server{Handler: m.handler(), ReadHeaderTimeout: 5 * time.Second, IdleTimeout: 2 * time.Minute}
	done := make(chan struct{})
	go func() {
		defer close(done)
		_ = server.Serve(listener) // it ends when closed
	}()
	return func() {
		_ = server.Close()
		<-done
	}, nil
}

func (m *Monitor) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", m.health)
	return mux
}

func (m *Monitor) health(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), readTimeout)
	defer cancel()
	switch _, err := m.gauges.OutboxAge(ctx); {
	case err != nil:
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
	case !m.gauges.Writable():
		http.Error(w, "the database cannot be written: is the disk full?", http.StatusServiceUnavailable)
	case !m.gauges.Connected():
		http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ok")
	}
}
