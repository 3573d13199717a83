#!/usr/bin/env bash
# Boots a fresh Debian with no network card, installs Hearth there, and tries to break the service.
#
#   deploy/bundle.sh --arch amd64 --suite bookworm bundle.tar && sudo deploy/vm-test.sh bundle.tar
#
# It installs this checkout with the bundle as its package folder, cuts the power during writes,
# and upgrades the release EARLIER (default 5905135) from the bundle.
# Needs git, debootstrap, qemu-system-x86 and e2fsprogs. VM_BASE names a folder that keeps the bare
# system, VM_WORK one that keeps the disk and the logs, and VM_CORES the guest's cores (default 2).
# VM_ACCEL=kvm is much faster than the default, software emulation, where KVM works.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=common.sh
. "$source/deploy/common.sh"
[ -f "${1:-}" ] || { usage && exit 1; }
MOST_BOOTS=8 LONGEST_SILENCE_S=3600

scratch=$(mktemp -d) machine=""
trap '[ -z "$machine" ] || kill "$machine" 2>/dev/null; rm -rf "$scratch"' EXIT
work=${VM_WORK:-$scratch} base=${VM_BASE:-$scratch/base} root=$scratch/root
read -r _ suite < <(tar --extract --to-stdout --file "$1" hearth-bundle/TARGET)

# As on a Pi that is kept up to date, its Python comes from the security updates.
make_base() {
    debootstrap --variant=minbase --include=systemd-sysv,dbus,sudo,kmod,linux-image-cloud-amd64 \
        "$suite" "$base" "${MIRROR:-$(own_mirror)}"
    debian_sources "$suite" >"$base/etc/apt/sources.list"
    chroot "$base" apt-get update
    DEBIAN_FRONTEND=noninteractive chroot "$base" apt-get install --yes --no-install-recommends python3
    chroot "$base" apt-get clean
    touch "$base/made"
}

add_checkout() {
    mkdir "$root/srv/checkout"
    git -C "$source" ls-files -z | tar --create --directory "$source" --null --files-from - |
        tar --extract --directory "$root/srv/checkout"
    "${pip[@]}" download --dest "$root/srv/building" --constraint "$source/constraints.txt" hatchling
    printf '%s\n' "[global]" "no-index = true" "find-links = /srv/hearth-bundle/wheels /srv/building" >"$root/etc/pip.conf"
    echo "deb [trusted=yes] copy:/srv/hearth-bundle/debs ./" >"$root/etc/apt/sources.list"
}

# That release's program and installer, with this bundle's packages. It gets no language model:
# the comparison of two models at an upgrade would take an emulator hours.
add_earlier_bundle() {
    local earlier=$root/srv/earlier-bundle
    mkdir "$scratch/earlier"
    git -C "$source" archive "${EARLIER:-5905135}" | tar --extract --directory "$scratch/earlier"
    cp --archive --link "$root/srv/hearth-bundle" "$earlier"
    rm -r "$earlier"/{deploy,systemd,SHA256SUMS,wheels/hearth_gateway-*,models/language*}
    cp -r "$scratch"/earlier/{deploy,systemd} "$earlier"
    "${pip[@]}" wheel --no-deps --wheel-dir "$earlier/wheels" "$scratch/earlier"
    (cd "$earlier" && sha256sum TARGET wheels/hearth_gateway-* >SHA256SUMS)
}

make_disk() {
    cp "$source/deploy/vm-guest.sh" "$source/deploy/vm-writer.py" "$root/srv"
    echo "/dev/vda / ext4 defaults 0 1" >"$root/etc/fstab"
    echo "127.0.0.1 localhost $(cat "$root/etc/hostname")" >"$root/etc/hosts"
    printf '%s\n' "[Service]" "ExecStart=/srv/vm-guest.sh" "StandardOutput=file:/dev/ttyS1" "StandardError=inherit" \
        >"$root/etc/systemd/system/vm-guest.service"
    ln -s ../vm-guest.service "$root/etc/systemd/system/multi-user.target.wants"
    rm -f "$work/disk"
    mkfs.ext4 -q -m 0 -d "$root" "$work/disk" 5G
}

# Runs the machine until it is off. When it asks for a power cut, qemu is killed with no warning,
# which loses all that the guest has not written to its disk. The next boot is told the last promise.
boot() {
    local line promised
    promised=$(sed -n 's/^promised //p' "$work/log" | tail -n 1)
    exec 3< <(exec qemu-system-x86_64 -accel "${VM_ACCEL:-tcg}" -cpu max -smp "${VM_CORES:-2}" -m 2048 \
        -nic none -display none -monitor none -no-reboot -kernel "$base/vmlinuz" -initrd "$base/initrd.img" \
        -append "root=/dev/vda rw console=ttyS0 quiet mitigations=off promised=${promised:-0}" \
        -drive "file=$work/disk,format=raw,if=virtio,cache=unsafe" -serial "file:$work/console" -serial stdio </dev/null)
    machine=$!
    while IFS= read -r -t "$LONGEST_SILENCE_S" -u 3 line; do
        line=${line%$'\r'}
        echo "$line" >>"$work/log"
        [[ $line = promised* ]] || echo "$line"
        if [ "$line" = "CUT THE POWER" ]; then
            sleep "0.$RANDOM"
            kill -KILL "$machine"
        fi
    done
    kill "$machine" 2>/dev/null || true
    machine=""
}

if [ ! -e "$base/made" ]; then
    step "A bare $suite"
    make_base >/dev/null
fi

step "The disk"
python3 -m venv "$scratch/tools"
pip=("$scratch/tools/bin/pip" --quiet)
mkdir -p "$work"
cp -a "$base" "$root"
tar --extract --file "$1" --directory "$root/srv"
add_checkout
add_earlier_bundle
make_disk

step "The machine"
: >"$work/log"
for _ in $(seq $MOST_BOOTS); do
    boot
    ! grep -q "^ALL HELD" "$work/log" || exit 0
    [[ $(grep -v ^promised "$work/log" | tail -n 1) =~ ^(REBOOTING|CUT\ THE\ POWER)$ ]] || break
done
fail "the machine did not come to the end of its test"
