#!/usr/bin/env bash
# Boots a fresh Debian with no network card, installs a bundle there, and tries to break the service.
#
#   deploy/bundle.sh --arch amd64 --suite bookworm bundle.tar && sudo deploy/vm-test.sh bundle.tar
#
# Needs debootstrap, qemu-system-x86 and e2fsprogs. VM_BASE names a folder that keeps the bare system.
# A wheel given to --llama-wheel must not need AVX-512, which the emulator lacks.
# VM_ACCEL=kvm is much faster than the default, software emulation, where KVM works.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=common.sh
. "$source/deploy/common.sh"
[ -f "${1:-}" ] || { usage && exit 1; }

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
read -r _ suite < <(tar --extract --to-stdout --file "$1" hearth-bundle/TARGET)
base=${VM_BASE:-$work/base}
if [ ! -e "$base/vmlinuz" ]; then
    step "A bare $suite"
    debootstrap --variant=minbase --include=systemd-sysv,dbus,sudo,linux-image-cloud-amd64 \
        "$suite" "$base" "${MIRROR:-$(own_mirror)}" >/dev/null
fi

step "The disk"
root=$work/root
cp -a "$base" "$root"
tar --extract --file "$1" --directory "$root/srv"
cp "$source/deploy/vm-guest.sh" "$root/srv"
echo "/dev/vda / ext4 defaults 0 0" >"$root/etc/fstab"
echo "127.0.0.1 localhost $(cat "$root/etc/hostname")" >"$root/etc/hosts"
printf '%s\n' "[Service]" "ExecStart=/srv/vm-guest.sh" "StandardOutput=file:/dev/ttyS1" "StandardError=inherit" \
    >"$root/etc/systemd/system/vm-guest.service"
ln -s ../vm-guest.service "$root/etc/systemd/system/multi-user.target.wants"
mkfs.ext4 -q -m 0 -d "$root" "$work/disk" 5G

step "The machine"
timeout 7200 qemu-system-x86_64 -accel "${VM_ACCEL:-tcg}" -cpu max -smp 2 -m 2048 -nic none -display none -monitor none \
    -kernel "$base/vmlinuz" -initrd "$base/initrd.img" -append "root=/dev/vda rw console=ttyS0 quiet" \
    -drive "file=$work/disk,format=raw,if=virtio,cache=unsafe" -serial null -serial stdio </dev/null | tee "$work/log"
grep -q "^ALL HELD" "$work/log"
