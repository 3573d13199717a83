import re
from pathlib import Path

from playwright.async_api import expect

from tests.layouts import layout_in

from .using import button, control, on_the_shared_loop, tile

pytestmark = on_the_shared_loop

HOME = Path(__file__).parents[2] / "devices/demo-home-zh.yaml"
VIEWS = {
    "talk": "你能做什么？",
    "lists": "牛奶",
    "later": "已暂停",
    "activity": "设置颜色 · 蓝色",
    "setup": "车库门 · 车库 · 出入口未经确认，Hearth 不会打开它",
    "health": "离线（1 个）：热水壶",
}
# Products and units, and what the home itself says: letters in its names, a song and its zone.
NAMES = {"Hearth", "Home Assistant", "MQTT", "HTTP", "MB", "LED", "NAS", "Track", "Asia/Shanghai"}
# All that is read or read out, but for what is to be typed.
TEXTS = """() => {
  const page = document.body.cloneNode(true);
  for (const it of page.querySelectorAll("code, noscript")) it.remove();
  const names = ["aria-label", "aria-valuetext", "placeholder", "title", "label"];
  return [document.title, ...[...page.querySelectorAll("*")].flatMap((it) => [
    ...names.map((name) => it.getAttribute(name) ?? ""),
    ...[...it.childNodes].map((node) => node.nodeValue ?? ""),
  ])].join("\\n");
}"""


async def english_in(page):
    return set(re.findall(r"[A-Za-z][A-Za-z /]*[A-Za-z]", await page.evaluate(TEXTS))) - NAMES


async def test_no_view_of_a_chinese_home_has_an_english_word(empty_world, browse):
    layout = layout_in(HOME)
    world = await empty_world.start(
        layout, language={"code": "zh"}, lists=layout.lists, time={"zone": "Asia/Shanghai"}
    )
    world.publish(f"{world.appliance('热水壶').base}/status", "offline")
    await world.call("list_add", None, list="购物清单", item="牛奶")
    step = {"tool": "set_brightness", "device": "落地灯", "arguments": {"percent": 40}}
    trigger = {"devices": ["厨房窗户"], "to": ["on"]}
    # The home has no sensor of this class.
    others = [{"of": {"classes": ["motion", "occupancy"]}, "to": ["on"]}]
    await world.call("add_rule", None, trigger=trigger, or_when=others, steps=[step])
    await world.call("pause_plan", None, id=(await world.api("agenda"))["rules"][0]["id"])
    await world.call("set_color", "落地灯", color="#0000ff")
    await world.ask("打开落地灯", area="客厅")
    findings = (await world.api("findings"))["findings"]
    assert "offline (1): 热水壶" in [it["fact"] for it in findings]

    page = await browse(world)
    await expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    await expect(tile(page, "室外温度")).to_be_attached()
    assert await english_in(page) == set()
    await page.get_by_role("searchbox").fill("顶灯")
    await expect(page.locator(".tile .name")).to_have_text(["主卧吸顶灯"])
    devices = (await world.api("devices"))["devices"]
    thermostat = next(it["id"] for it in devices if it["name"] == "客厅空调")
    for view, sign in {f"device/{thermostat}": "首次记录", **VIEWS}.items():
        await page.evaluate("view => { location.hash = `#/${view}`; }", view)
        await expect(page.locator("main")).to_contain_text(sign)
        assert await english_in(page) == set(), view
        if view == "activity":
            reading = page.get_by_text("turn_on(target:").first
            await expect(reading).to_be_hidden()
            await page.get_by_text("理解过程").press("Enter")
            await expect(reading).to_be_visible()

    await page.evaluate("location.hash = '#/later'")
    await page.get_by_role("button", name="编辑：").press("Enter")
    await expect(page.locator(".sentence")).to_contain_text("落地灯")
    assert await english_in(page) == set()
    box = control(page, "textbox", "用一句话填写表单")
    picks_characters = """it => it.dispatchEvent(
      new KeyboardEvent("keydown", {key: "Enter", isComposing: true, cancelable: true}))"""
    assert await box.evaluate(picks_characters), "the page took the input method's Enter"

    await page.evaluate("localStorage.clear()")
    await page.reload()
    await expect(button(page, "登录")).to_be_visible()
    assert await english_in(page) == set()
