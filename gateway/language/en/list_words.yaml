# What gateway/language/planning/ needs to know of English lists. A comma separates phrases.

# Where taking the ending off a plural does not give its singular.
singulars: {tomatoe: tomato, potatoe: potato, mangoe: mango, cooky: cookie, browny: brownie, smoothy: smoothie, veggy: veggie, loave: loaf, knive: knife, leave: leaf, boxe: box, glasse: glass, quich: quiche}

task_list: todo
# In words. A longer name of a new list is left to the model.
longest_exact_name: 2

phrases:
  # In a clause about a list, outside its items
  ticked: ticked, checked, crossed, completed, finished, done, bought, purchased, marked, struck, already got, already have, picked up, weve got, ive got
  things: things, thing, items, item, stuff, ones, entries, bits, everything, anything, whatever, what, whats, tasks, jobs
  everything: everything, all, whole, entire, lot, completely, totally
  about_things: of, that, are, is, we, i, have, ive, weve, already, been, has, which
  sparing: except, but, apart from, other than, besides, keep, leave
  leaving: except, except for, but, but not, but keep, but leave, apart from, other than, besides
  after_items: off, from, out, on, please, thanks, thank
  joining: and, plus
  bought: bought, purchased, picked up
  wanting: add, put, need, needs, want, more, get, last, should, be, never, forgot, nobody, didnt, wrong
  # A correction or a question with one of these names no item.
  no_item: it, that, them, this, one, ones, other, list, lists, things, items, anything, something, everything, much, many, lot, what, not, no, to, off, on, tick, remove, delete, add, take, undo, yes, nothing, tomorrow
  negation: not, havent, hasnt, isnt, arent, still, left, unticked, unchecked, outstanding
  out_of: off, from, out of, on
  counting: how many, how long, how much
  back: back, restore, undelete, recover
  fraction: and a half, and a quarter
  lists: lists
  one_of: a, an, some
  pronoun: it, there, that, them, this, those, that one
  # English needs none of these six; zh/list_words.yaml explains them.
  sparing_first: ""
  adding_too: ""
  implies_shopping: ""
  implies_tasks: ""
  beside_a_name: ""
  not_only_listed: ""
  # Around an item or a list's name, and no part of it
  article: a, an, the, some, my, our, new, more, those, these, any, off, that
  # What an amount is counted in: "two pints of milk" is the milk.
  amount: >-
    of, dozen, half, couple, few, pint, liter, litre, gallon, quart, pound, lb, kilo, kg, gram, g, ml, ounce, oz, bag, box, bottle,
    can, tin, jar, pack, packet, carton, loaf, bunch, roll, tub, tube, bar, block, head, case, pair, piece, slice, x

  # Speech has no commas. A text of nothing but these is split after each plural, and after each of
  # those that seldom describe another: "milk eggs bread", but "chocolate milk" and "apple juice".
  whole_goods: >-
    milk, bread, butter, cheese, flour, sugar, salt, pepper, rice, pasta, coffee, tea, juice, oil, yogurt, yoghurt, cereal, bacon, ham, beer, wine,
    jam, honey, ketchup, mustard, mayo, mayonnaise, lettuce, spinach, broccoli, celery, soap, shampoo, conditioner, toothpaste, deodorant, bleach,
    foil, soup, sauce, mince, margarine, vinegar, soda, lemonade, hummus, salsa, granola, toilet paper, toilet roll, kitchen roll, paper towels,
    olive oil, orange juice, apple juice, peanut butter, ice cream, sour cream, cream cheese, washing up liquid, dish soap, cat food, dog food,
    cling film, bin bags, trash bags, oat milk, almond milk, soy milk, coconut milk, chocolate milk, ground beef, baking powder, baking soda, soy sauce,
    baked beans, green beans, kidney beans, fish fingers, sun cream, double cream, single cream, hand cream, shaving cream, shower gel, hand soap, tea bags,
    washing powder, fabric softener, dishwasher tablets, loo roll, tin foil, brown rice, brown sugar, brown bread, white bread, red wine, white wine,
    maple syrup, tomato sauce, sweet potatoes, spring onions, chicken breasts, chicken thighs, hot dogs, hot chocolate, light bulbs, cotton wool,
    sleeping bags, toothbrush, hairbrush, sunscreen, suncream, passport, torch, tent, charger, umbrella, swimsuit, tofu, couscous, pesto, cheddar
  other_goods: >-
    apple, banana, orange, lemon, lime, grape, pear, peach, strawberry, blueberry, raspberry, tomato, potato, onion, garlic, carrot, cucumber,
    mushroom, avocado, bean, pea, corn, egg, chicken, beef, pork, fish, salmon, tuna, sausage, cream, water, chocolate, biscuit, cookie, crisp, chip,
    cracker, oat, noodle, nut, bagel, tortilla, battery, nappy, diaper, wipe, tissue, stamp, pizza, salad, fruit, ginger, cabbage, cake,
    sock, pyjamas, pajamas, shirt, shoe, boot, trousers, jeans, shorts, pants, jumper, coat, hat, glove, towel, pillow, blanket, book, toy, snack,
    balloon, candle, napkin, plate, cup, pen, pencil, envelope, nail, screw, sponge, plaster, razor, flower, melon, plum, cherry, leek, olive, lentil
  # Made of those words, and one thing all the same.
  compounds: >-
    milk chocolate, bread flour, butter beans, butter lettuce, butter chicken, butter cookies, butter biscuits, cheese sauce, cheese crackers, cheese biscuits,
    cheese pizza, cheese bread, cheese cake, sugar cookies, sugar peas, rice noodles, rice milk, rice flour, rice vinegar, rice wine, rice crackers, rice cakes,
    rice cereal, pasta sauce, pasta salad, coffee beans, coffee cake, coffee cream, tea biscuits, tea cakes, tea bread, wine vinegar, honey mustard, honey ham,
    mustard sauce, pepper sauce, bread sauce, soda water, soda bread, salt beef, salt pork, salt water, beer bread, beer nuts, ham pizza, milk biscuits, spinach pasta,
    broccoli soup, celery salt, spinach salad, peanut butter cookies, ice cream cake, mince beef, rice wine vinegar, honey oats, soup noodles, honey nut cereal,
    tea towels, tea cups, coffee cups, tent pegs, toothbrush charger, cheese plates
  # With a word after it, each of these describes one thing: "salt and vinegar crisps".
  flavours: >-
    salt and vinegar, cheese and onion, sour cream and onion, sour cream and chive, sweet and sour, salt and pepper, steak and kidney, steak and ale,
    chicken and mushroom, ham and cheese, cheese and tomato, ham and pineapple, leek and potato, tomato and basil, carrot and coriander, pea and ham,
    fruit and nut, cookies and cream, garlic and herb, apple and blackcurrant, honey and lemon, lemon and lime, sage and onion, black and white,
    spinach and ricotta, peanut butter and jelly, oats and honey, bread and butter, hot and sour, rum and raisin, chicken and leek, cream and onion
  flavoured: crisps, chips, sauce, pie, pies, pasties, pasty, soup, pizza, sandwich, sandwiches, bar, bars, squash, stuffing, pudding, dip, ice cream, chocolate, chicken, seasoning
  # Two of these around an "and" share what follows: "wash and dry the car".
  chores: >-
    wash, dry, iron, fold, clean, tidy, sort, sweep, mop, dust, hoover, vacuum, polish, wax, scrub, rinse, sand, paint, prime, strip, cut, trim, mow, rake,
    weed, water, feed, walk, brush, bathe, print, sign, scan, post, mail, send, read, write, check, fix, call, ring, book, pay, buy, wrap, pack, unpack,
    empty, fill, refill, load, unload, charge, test, oil, peel, chop, cook, freeze, label, drop, pick, go, get, put, hang, find, return, change, seal, file, edge, try
