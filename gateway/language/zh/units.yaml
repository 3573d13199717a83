# The market units, as they are fixed in mainland China. sums.yaml has the Chinese names of all units.
weight:
  jin: [jin|jin, "", 500]
  liang: [liang|liang, "", 50]
length:
  li: [li|li, "", 500]
  zhang: [zhang|zhang, "", 10/3]
  chi: [chi|chi, "", 1/3]
  cun: [cun|cun, "", 1/30]
area:
  mu: [mu|mu, "", 2000/3]
money:
  hong_kong_dollar: [Hong Kong dollar|Hong Kong dollars, "hkd", 0]
  won: [won|won, "", 0]
