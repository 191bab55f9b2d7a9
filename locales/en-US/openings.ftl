opening-none = None
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosorv-8 = Soosõrv-8
opening-taraguchi-10 = Taraguchi-10

# Thirteen names each, in order, with a space between them.
patterns-direct = Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shōgetsu Kyūgetsu Shingetsu Zuisei Sangetsu Yūsei
patterns-indirect = Chōsei Kyōgetsu Kōsei Suigetsu Ryūsei Ungetsu Hogetsu Rangetsu Gingetsu Myōjō Shagetsu Meigetsu Suisei

terms-opens = { $name } opens
terms-answers = { $name } leaves the opening to the other
zone-anywhere = anywhere
zone-center = on the centre point ({ $point })
zone-within = inside the central { $size } ({ $points })
zone-outside = outside the central { $size } ({ $points })
task-place-black = { $name } to place stone { $number }, a black one, { $text }
task-place-white = { $name } to place stone { $number }, a white one, { $text }
task-swap = { $name } to choose a colour; { $color } moves next
task-swap-or-add = { $name } to choose a colour (White moves next), or to add two stones and pass the choice back
task-swap-or-offer = { $name } to choose a colour for a fifth move in the central 9×9, or to stay Black and offer ten fifth moves
task-count = { $name } to name how many fifth moves Black must offer, from 1 to { $count }
task-offer = { $name } to offer fifth move { $number } of { $count }
task-keep = { $name } to choose the fifth move that stays
task-on-offer = On offer: { $points }
task-named = Fifth moves to be offered: { $count }
chose-black = { $name } chose Black.
chose-white = { $name } chose White.
decision-black = Play Black
decision-white = Play White
decision-add = Add two stones
decision-offer = Offer ten fifths

refused-out-of-zone = { $point } is not allowed: this stone must go { $text }.
refused-offered-already = { $point } is on offer already.
refused-symmetric = { $point } is the same move as { $text }: the four stones are symmetric, and one is the other's mirror image. Offer a different one.
refused-not-offered = { $point } is not one of the fifth moves on offer.
refused-must-decide = The opening asks for a choice now, and not for a stone.
refused-stone-due = The opening asks for a stone now, and not for a choice. Type a column letter and a row number.
refused-no-such-choice = That is not one of the choices now.
how-to-choose = Tap a button under the board, or use `/play` with { $text }.
refused-pass-in-opening = Nobody may pass until the opening is over.
setup-opening = Pro, Long Pro, Swap and Swap2 are for freestyle and standard, and the other openings for renju. All begin on an empty board.
typo-opening = “{ $text }” is not an opening. Choose pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 or taraguchi-10.
