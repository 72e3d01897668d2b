#pragma once

/* Sends one command to the daemon and prints its reply. Returns the exit status. */
int control_send(const char *socket_path, const char *command);
