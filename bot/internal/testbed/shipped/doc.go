// Package shipped holds the tests that know the program only as an operator
// does: by its command line, a terminal and the Discord stand-in. Left alone
// they try today's source. .ci/check-release runs them on each build and image:
//
//	go test ./bot/internal/testbed/shipped -command "qemu-aarch64-static $PWD/facedown"
package shipped
