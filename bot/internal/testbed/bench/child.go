package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// child is the bot, the floor or the peer, in a process of its own.
type child struct {
	cmd    *exec.Cmd
	exited chan struct{}

	mu     sync.Mutex
	logged bytes.Buffer
}

// command is a program that is pointed at the town's stand-in. It inherits no
// environment, so that no real token or proxy can reach it.
func (t *town) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = t.dir
	cmd.Env = append([]string{"FACEDOWN_API_URL=" + t.URL(), "DISCORD_TOKEN=" + standin.Token}, t.settings...)
	return cmd
}

func spawn(cmd *exec.Cmd) (*child, error) {
	c := &child{cmd: cmd, exited: make(chan struct{})}
	cmd.Stderr = c
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = cmd.Wait() // the outcome is in ProcessState
		close(c.exited)
	}()
	return c, nil
}

// start is spawn, and waits until the child is ready. If it never is, it is gone afterwards.
func start(cmd *exec.Cmd, ready func(*child) bool) (*child, error) {
	c, err := spawn(cmd)
	if err != nil {
		return nil, err
	}
	defer time.AfterFunc(10*stallTime, c.kill).Stop() // it may have a large database to upgrade
	for !ready(c) {
		select {
		case <-c.exited:
			return nil, fmt.Errorf("%s did not start (%v):\n%s", cmd.Path, cmd.ProcessState, c.log())
		case <-time.After(time.Millisecond):
		}
	}
	return c, nil
}

func (c *child) saysReady() bool { return strings.Contains(c.log(), `msg="ready`) }

// kill sends SIGKILL, and waits until the child is gone.
func (c *child) kill() {
	_ = c.cmd.Process.Kill() // it fails only if the child is gone already
	<-c.exited
}

// stop ends the child as an operator would.
func (c *child) stop() error {
	if err := c.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	defer time.AfterFunc(stallTime, c.kill).Stop()
	<-c.exited
	if !c.cmd.ProcessState.Success() {
		return fmt.Errorf("%s ended badly (%v):\n%s", c.cmd.Path, c.cmd.ProcessState, c.log())
	}
	return c.failure()
}

// cpu is the time that a running child's threads have spent on the processors. It needs Linux.
func (c *child) cpu() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", c.cmd.Process.Pid)) // the pattern is sound
	for _, thread := range threads {
		var spent time.Duration
		figures, _ := os.ReadFile(thread) // a thread that has just ended counts for nothing
		_, _ = fmt.Sscan(string(figures), &spent)
		total += spent
	}
	return total
}

// memory is a figure of the child's in MiB: VmRSS for what is resident, or VmHWM for its peak.
func (c *child) memory(figure string) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.cmd.Process.Pid))
	if err != nil {
		return 0, fmt.Errorf("reading the bot's memory, which needs Linux: %w\n%s", err, c.log())
	}
	var kibibytes float64
	_, line, _ := strings.Cut(string(status), figure+":")
	_, err = fmt.Sscan(line, &kibibytes)
	return kibibytes / 1024, err
}

// Write takes what the child logs.
func (c *child) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.logged.Write(p)
}

func (c *child) log() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.logged.String()
}

// failure is the first error that was logged, if any.
func (c *child) failure() error {
	for line := range strings.Lines(c.log()) {
		if strings.Contains(line, "level=ERROR") {
			return errors.New("an error was logged: " + line)
		}
	}
	return nil
}
