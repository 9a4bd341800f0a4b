import frogjump

stones = [0, 1, 3, 5, 6, 8, 12, 17]
print(frogjump.can_cross(stones))
print(frogjump.shortest_route(stones))
