package dev.toonreel.puppet.cutout;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayerNameTest {
  @ParameterizedTest
  @CsvSource({
    "arm_L, arm, left",
    "upper_arm.R, arm, right",
    "+Left Arm, arm, left",
    "_x2B_Right_x5F_Thigh, leg, right",
    "LArm, arm, left",
    "forearmR, forearm, right",
    "leftarm, arm, left",
    "ArmLowerLeft, forearm, left",
    "Arm Left Lower, forearm, left",
    "lower-leg-r, shin, right",
    "Teddy_0003_Body, torso, ''",
    "right wing copy 2, arm, right",
    "Hair_Back, feature, ''",
    "pony tail, feature, ''",
    "head sketch, backdrop, ''",
    "Layer 1, '', ''",
    "armchair, '', ''"
  })
  void readsNamesAsEditorsWriteThem(String name, String part, String side) {
    assertThat(LayerName.of(name).part()).isEqualTo(part);
    assertThat(LayerName.of(name).side()).isEqualTo(side);
  }
}
