"""A picture does not depend on what was drawn before it."""

from harness.kiosk import GameTest, same_picture


class Sprites(GameTest):
    def assert_forgets(self, game, *commands):
        pictures = []
        for was_drawn in (False, True):
            kiosk = self.play(game, "aabb" if game == "memory" else None, size="1280x720")
            kiosk.do("skip 2000")
            if was_drawn:
                kiosk.picture()
            kiosk.do(*commands, "skip 2000")
            pictures.append(kiosk.picture())
        self.assertTrue(same_picture(*pictures))

    def test_the_next_games_icon_follows_contrast(self):
        self.assert_forgets("2048", "tap access.contrast")

    def test_a_bubble_has_the_shade_of_its_own_land(self):
        self.assert_forgets("memory", "stage 13", "load aabb", "tap card.0", "tap card.1",
                            "skip 3000")
