# shellcheck shell=sh
# The initial RAM disk reads this after each of its scripts. It adds the agent to whichever root has
# started, in memory, so that the roots stay as they ship.
if [ -d /root/opt ] && [ ! -d /root/opt/test ]; then
    mount -t tmpfs tmpfs /root/opt
    chroot /root /usr/bin/tar -xf - -C /opt </agent.tar
    mkdir -p /run/systemd/system/multi-user.target.wants
    cat /root/opt/test/agent.service >/run/systemd/system/agent.service
    ln -s ../agent.service /run/systemd/system/multi-user.target.wants/agent.service
    if [ -e /root/opt/test/keyring.pem ]; then
        mount -o bind /root/opt/test/keyring.pem /root/etc/rauc/keyring.pem
    fi
fi
