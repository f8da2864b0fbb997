from knobel import _functions

globals().update(_functions.module_of("hanoi"))
