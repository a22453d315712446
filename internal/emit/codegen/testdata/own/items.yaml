- id: 1
  sound: Ogg
  rarity: Rare
  maybe: Common
  price: {gold: 5, rarity: Rare}
  sale: {gold: 4, rarity: Common}
  history: [[{gold: 1, rarity: Common}], [{gold: 2, rarity: Rare}]]
  costs: {Wave: {gold: 7, rarity: Common}}
  at: [1, 2]
  home: [3, 4]
  effects: [!Heal {turns: 1, amount: 9}]
  odds: [Common, Rare]
- {id: 2, sound: Silent, rarity: Common, price: {gold: 0, rarity: Common}, history: [], costs: {}, at: [0, 0], effects: [], odds: []}
