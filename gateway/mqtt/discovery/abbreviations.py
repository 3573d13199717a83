"""The protocol's short keys. Most are shortened word by word, and the rest are listed whole."""

from functools import lru_cache


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split())


_WORDS = _pairs("""
    act=action avty=availability bri=brightness cla=class clr=color clrm=color_mode cmd=command
    curr=current dev=device ent=entity cat=category hum=humidity mirs=mireds osc=oscillation
    pct=percentage pl=payload pos=position pow=power pr=preset rng=range spd=speed stat=state
    sup=supported t=topic tpl=template val=value avail=available cls=close clsd=closed
    unlk=unlock prs=press paus=pause strt=start jam=jammed nite=night uniq=unique feat=features
    meas=measurement temp=temperature exp=expire aft=after cod=code req=required
    cln=clean segmnts=segments attr=attributes rst=reset
    fx=effect trns=transition hi=high lo=low mw=mowing ptrn=pattern form=format
""")
_WHOLE = _pairs("""
    b_tpl=blue_template g_tpl=green_template r_tpl=red_template bri_scl=brightness_scale
    clr_temp_k=color_temp_kelvin max_k=max_kelvin min_k=min_kelvin en=enabled_by_default
    opt=optimistic pos=reports_position pl_ret=payload_return_to_base ops=options p=platform
    sup_clrm=supported_color_modes cmps=components o=origin migr_discvry=migrate_discovery
    min_temp=min_temp max_temp=max_temp temp_step=temp_step cod_dis_req=code_disarm_required
    hum_cmd_t=target_humidity_command_topic hum_cmd_tpl=target_humidity_command_template
    hum_stat_t=target_humidity_state_topic hum_state_tpl=target_humidity_state_template
    cdevs=child_devices evt_typ=event_types off_dly=off_delay stype=subtype
    act_stat_t=activity_state_topic act_val_tpl=activity_value_template
    pause_mw_cmd_tpl=pause_command_template
    ids=identifiers cns=connections sa=suggested_area mf=manufacturer mdl=model
""")


@lru_cache(maxsize=2048)
def expand(key: str) -> str:
    if key in _WHOLE:
        return _WHOLE[key]
    full = "_".join(_WORDS.get(word, word) for word in key.split("_"))
    return full.replace("color_temperature", "color_temp")
