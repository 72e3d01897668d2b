"""Real servers of one folder, on this machine's loopback, each behind a wire that can be cut."""

import contextlib
import getpass
import os
import signal
import socket
import subprocess
import threading
import unittest

from harness.kiosk import ROOT, wait_until
from harness.qemu import system_tool

# With the signs that a shell, an INI file or an address would stumble on.
PASSWORD = "pa\"ss `w0rd\\ $x;%(y)s@é"


def listener():
    return socket.create_server(("127.0.0.1", 0), backlog=256)


def free_port():
    with listener() as probe:
        return probe.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Wire:
    """Passes connections on to a port, and counts. Past `limit` bytes it cuts them, or stalls."""

    def __init__(self, target):
        self.target, self.socket, self.lock = target, listener(), threading.Lock()
        self.port = self.socket.getsockname()[1]
        self.reset()
        threading.Thread(target=self.accept, daemon=True).start()

    def reset(self, limit=None, stalls=False):
        self.limit, self.stalls = limit, stalls
        self.connections, self.bytes, self.sent = 0, 0, []

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self.serve, args=self.socket.accept()[:1],
                                 daemon=True).start()

    def serve(self, client):
        self.connections += 1
        with contextlib.suppress(OSError), client, \
                socket.create_connection(("127.0.0.1", self.target)) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            sent = bytearray()
            self.sent.append(sent)
            back = threading.Thread(target=self.pump, args=(server, client, bytearray()),
                                    daemon=True)
            back.start()
            self.pump(client, server, sent)
            back.join()

    def pump(self, source, sink, seen):
        with contextlib.suppress(OSError):
            while chunk := source.recv(16384):
                with self.lock:
                    self.bytes += len(chunk)
                if self.limit is None or self.bytes <= self.limit:
                    seen += chunk
                    sink.sendall(chunk)
                elif not self.stalls:
                    break
        for end in (source, sink):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        self.socket.close()


class Server:
    """`share` is the folder that `address` names. A subclass brings command() and ADDRESS."""

    user, password, env = "kiosk", PASSWORD, {}
    # How long rclone's servers may miss a change that was not made through them: less than
    # a client takes to start. With 0, newer ones spin on a timer and starve their requests.
    remembers = "10ms"

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.root = folder / "served"
        self.share = self.root / "office/Our kiosks"
        self.share.mkdir(parents=True)
        self.process = None
        self.start()
        self.wire = Wire(self.port)
        self.address = self.ADDRESS.format(f"127.0.0.1:{self.wire.port}")

    def start(self, read_only=False):
        self.stop()
        # The password is in no command line, so that a test can look for it in all of them.
        env = {**os.environ, **self.login()}
        with (self.folder / "server.log").open("w") as log:
            self.process = subprocess.Popen(self.command(read_only), stdin=subprocess.PIPE, env=env,
                                            stdout=log, stderr=log, start_new_session=True)
        wait_until(lambda: is_open(self.port) or self.process.poll() is not None, "the server")
        assert self.process.poll() is None, (self.folder / "server.log").read_text()

    def login(self):
        return {"RCLONE_USER": self.user, "RCLONE_PASS": self.password}

    def stop(self):
        if self.process:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.communicate()
            wait_until(lambda: not is_open(self.port), "the server to end")
        self.process = None

    def close(self):
        self.wire.close()
        self.stop()

    def serve(self, kind, read_only, *flags, rclone="rclone"):
        return [rclone, "serve", kind, self.root, "--config", os.devnull,
                f"--dir-cache-time={self.remembers}",
                "--cache-dir", self.folder / "cache", "--addr", f"127.0.0.1:{self.port}",
                f"--read-only={read_only}", *flags]

    def settings(self):
        return {"share": self.address, "user": self.user, "password": self.password}


class Samba(Server):
    ADDRESS = "smb://{}/office/Our kiosks"
    user = getpass.getuser()

    def command(self, read_only):
        own = self.folder / "samba"
        own.mkdir(exist_ok=True)
        folders = ("private dir", "lock directory", "state directory", "cache directory",
                   "pid directory", "ncalrpc dir")
        (own / "smb.conf").write_text("\n".join([
            "[global]", "interfaces = 127.0.0.1", "bind interfaces only = yes",
            f"smb ports = {self.port}", "disable netbios = yes", "load printers = no",
            "disable spoolss = yes", "multicast dns register = no", f"log file = {own}/log",
            *(f"{name} = {own}" for name in folders),
            "[office]", f"path = {self.root}/office", f"read only = {read_only}", ""]))
        subprocess.run([system_tool("pdbedit"), "-s", own / "smb.conf", "-atu", self.user],
                       input=f"{self.password}\n" * 2, text=True, capture_output=True, check=True)
        return [system_tool("smbd"), "--foreground", "--no-process-group", "--debug-stdout",
                "-s", own / "smb.conf"]


class WebDav(Server):
    ADDRESS = "https://{}/office/Our%20kiosks/"

    def command(self, read_only):
        key, certificate = self.folder / "key.pem", self.folder / "certificate.pem"
        if not key.exists():
            subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                            "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=share", "-addext",
                            "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate],
                           capture_output=True, check=True)
        self.env = {"SSL_CERT_FILE": str(certificate)}
        return self.serve("webdav", read_only, "--cert", certificate, "--key", key)


class Sftp(Server):
    ADDRESS = "sftp://{}/office/Our kiosks"

    def command(self, read_only):
        key = self.folder / "host_key"
        if not key.exists():
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
        return self.serve("sftp", read_only, "--key", key, "--authorized-keys=")


class S3(Server):
    ADDRESS = "s3://{}/office/Our kiosks"
    password = "wJalr/K7MDENG+bPxRfiCYsecret"

    def login(self):
        return {"RCLONE_AUTH_KEY": f'"{self.user},{self.password}"'}

    def command(self, read_only):
        rclone = subprocess.check_output([ROOT / "tests/tools/s3-server.sh"], text=True).strip()
        if not rclone:
            raise unittest.SkipTest("no rclone here has `serve s3`")
        return self.serve("s3", read_only, rclone=rclone)
