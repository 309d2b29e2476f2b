#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Item {
  int key, number;
  bool operator<(const Item& other) const { return key < other.key; }
};

void show(const vector<Item>& items) {
  for (const Item& item : items) printf("%d ", item.number);
  puts("");
}

int main() {
  unsigned seed = getchar();
  for (int count = 0; count < 90; count++) {
    vector<Item> items, popped;
    priority_queue<Item> queue;
    for (int at = 0; at < count; at++) items.push_back({int((seed = seed * 1103515245 + 12345) >> 29), at});
    for (const Item& item : items) queue.push(item);
    for (; !queue.empty(); queue.pop()) popped.push_back(queue.top());
    show(popped);
    if (count <= 16) {
      vector<Item> loosely = items;
      sort(loosely.begin(), loosely.end(), [](Item a, Item b) { return a.key >= b.key; });
      show(loosely);
    }
    sort(items.begin(), items.end());
    show(items);
  }
}
